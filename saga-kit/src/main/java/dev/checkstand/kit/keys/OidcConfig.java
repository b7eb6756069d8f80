package dev.checkstand.kit.keys;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.net.URI;
import java.util.Optional;

/** The OpenID Connect provider whose access tokens are accepted beside the keys. Give the first three, or none. */
@ConfigMapping(prefix = "checkstand.oidc")
public interface OidcConfig {
    /** A token's {@code iss} must be exactly this. */
    Optional<String> issuer();

    /** A token's {@code aud} must include this. */
    Optional<String> audience();

    /** The provider's signing keys: the {@code jwks_uri} of its discovery document. */
    Optional<URI> jwksUrl();

    /** A JSON Pointer to the claim that lists a token's roles. */
    @WithDefault("/roles")
    String rolesClaim();
}
