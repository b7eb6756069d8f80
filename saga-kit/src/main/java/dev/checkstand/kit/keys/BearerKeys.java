package dev.checkstand.kit.keys;

import dev.checkstand.kit.KitConfig;
import io.quarkus.arc.properties.IfBuildProperty;
import io.quarkus.runtime.Startup;
import io.quarkus.security.identity.IdentityProviderManager;
import io.quarkus.security.identity.SecurityIdentity;
import io.quarkus.vertx.http.runtime.security.ChallengeData;
import io.quarkus.vertx.http.runtime.security.HttpAuthenticationMechanism;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Context;
import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Authenticates {@code Authorization: Bearer}, by an API key or else by an OIDC token. */
@Startup
@Singleton
@IfBuildProperty(name = KitConfig.REST, stringValue = "true")
class BearerKeys implements HttpAuthenticationMechanism {
    private static final String SCHEME = "Bearer ";

    private final ApiKeys keys;
    private final @Nullable Tokens tokens;

    BearerKeys(ApiKeys keys, OidcConfig oidc) {
        this.keys = keys;
        boolean wanted =
                Stream.of(oidc.issuer(), oidc.audience(), oidc.jwksUrl()).anyMatch(Optional::isPresent);
        tokens = wanted ? new Tokens(oidc) : null;
    }

    @Override
    public Uni<SecurityIdentity> authenticate(RoutingContext context, IdentityProviderManager providers) {
        String header = context.request().getHeader(HttpHeaders.AUTHORIZATION);
        if (header == null || !header.regionMatches(true, 0, SCHEME, 0, SCHEME.length())) {
            return Uni.createFrom().nullItem();
        }
        String secret = header.substring(SCHEME.length()).strip();
        Optional<SecurityIdentity> holder = keys.holderOf(secret);
        if (holder.isPresent() || tokens == null) {
            return Uni.createFrom().optional(holder);
        }
        Context caller = context.vertx().getOrCreateContext();
        return Uni.createFrom()
                .completionStage(() -> caller.executeBlocking(
                                () -> tokens.holderOf(secret).orElse(null), false)
                        .toCompletionStage());
    }

    @Override
    public Uni<ChallengeData> getChallenge(RoutingContext context) {
        return Uni.createFrom().item(new ChallengeData(401, "WWW-Authenticate", "Bearer"));
    }
}
