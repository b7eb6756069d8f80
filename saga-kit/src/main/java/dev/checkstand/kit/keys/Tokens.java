package dev.checkstand.kit.keys;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JOSEObjectType;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.jwk.source.JWKSourceBuilder;
import com.nimbusds.jose.jwk.source.RateLimitReachedException;
import com.nimbusds.jose.proc.BadJOSEException;
import com.nimbusds.jose.proc.DefaultJOSEObjectTypeVerifier;
import com.nimbusds.jose.proc.JWSVerificationKeySelector;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jose.util.DefaultResourceRetriever;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.proc.DefaultJWTClaimsVerifier;
import com.nimbusds.jwt.proc.DefaultJWTProcessor;
import dev.checkstand.kit.json.Json;
import io.quarkus.runtime.configuration.ConfigurationException;
import io.quarkus.security.identity.SecurityIdentity;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.text.ParseException;
import java.util.Optional;
import java.util.Set;
import org.jboss.logging.Logger;

/** Checks a provider's access tokens. The holder is named by the token's subject. */
final class Tokens {
    private static final Logger LOG = Logger.getLogger(Tokens.class);
    private static final int PATIENCE_MILLIS = 5_000;
    private static final int LARGEST_KEY_SET_BYTES = 1024 * 1024;

    private final DefaultJWTProcessor<SecurityContext> checker = new DefaultJWTProcessor<>();
    private final JsonPointer rolesClaim;

    Tokens(OidcConfig config) {
        String issuer = config.issuer().orElseThrow(() -> missing("CHECKSTAND_OIDC_ISSUER"));
        String audience = config.audience().orElseThrow(() -> missing("CHECKSTAND_OIDC_AUDIENCE"));
        URL keys = trustworthy(config.jwksUrl().orElseThrow(() -> missing("CHECKSTAND_OIDC_JWKS_URL")));
        if (!config.rolesClaim().startsWith("/")) {
            throw new ConfigurationException("CHECKSTAND_OIDC_ROLES_CLAIM must be a JSON Pointer, such as /roles.");
        }
        rolesClaim = JsonPointer.compile(config.rolesClaim());

        var download = new DefaultResourceRetriever(PATIENCE_MILLIS, PATIENCE_MILLIS, LARGEST_KEY_SET_BYTES);
        checker.setJWSKeySelector(new JWSVerificationKeySelector<>(
                JWSAlgorithm.Family.SIGNATURE,
                JWKSourceBuilder.create(keys, download).outageTolerant(true).build()));
        checker.setJWSTypeVerifier(
                new DefaultJOSEObjectTypeVerifier<>(JOSEObjectType.JWT, new JOSEObjectType("at+jwt"), null));
        checker.setJWTClaimsSetVerifier(new DefaultJWTClaimsVerifier<>(
                audience, new JWTClaimsSet.Builder().issuer(issuer).build(), Set.of("sub", "exp")));
    }

    /** Blocks while it fetches the provider's keys, which it then keeps for some minutes. */
    Optional<SecurityIdentity> holderOf(String token) {
        try {
            JWTClaimsSet claims = checker.process(token, null);
            JsonNode roles = Json.read(claims.toString(), JsonNode.class).at(rolesClaim);
            return Optional.of(Roles.identity(
                    claims.getSubject(),
                    roles.valueStream().map(JsonNode::asText).toList()));
        } catch (ParseException | BadJOSEException | RateLimitReachedException refused) {
            return Optional.empty();
        } catch (JOSEException e) {
            LOG.warnf("A token was refused because it could not be checked: %s", e.getMessage());
            return Optional.empty();
        }
    }

    /** Whoever can change the keys on their way here can sign any token. */
    private static URL trustworthy(URI keys) {
        String rule = "CHECKSTAND_OIDC_JWKS_URL must start with https://, unless its host is 127.0.0.1.";
        if (!"https".equals(keys.getScheme()) && !"127.0.0.1".equals(keys.getHost())) {
            throw new ConfigurationException(rule);
        }
        try {
            return keys.toURL();
        } catch (MalformedURLException e) {
            throw new ConfigurationException(rule, e);
        }
    }

    private static ConfigurationException missing(String name) {
        return new ConfigurationException(name + " is not set, although another OIDC setting is.");
    }
}
