package dev.checkstand.e2e.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** The part of an OpenID Connect provider that a service sees: a published key, and tokens signed with it. */
final class Issuer implements AutoCloseable {
    private static final String NAME = "https://login.example.com";
    private static final String AUDIENCE = "checkstand";

    private final RSAKey key = newKey();
    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);

    Issuer() throws IOException, JOSEException {
        byte[] published = new JWKSet(key).toString().getBytes(UTF_8);
        server.createContext("/keys", exchange -> {
            exchange.sendResponseHeaders(200, published.length);
            exchange.getResponseBody().write(published);
            exchange.close();
        });
        server.start();
    }

    static RSAKey newKey() throws JOSEException {
        return new RSAKeyGenerator(2048).keyID("signing").generate();
    }

    Map<String, String> settings() {
        return Map.of(
                "CHECKSTAND_OIDC_ISSUER",
                NAME,
                "CHECKSTAND_OIDC_AUDIENCE",
                AUDIENCE,
                "CHECKSTAND_OIDC_JWKS_URL",
                "http://127.0.0.1:" + server.getAddress().getPort() + "/keys",
                "CHECKSTAND_OIDC_ROLES_CLAIM",
                "/realm_access/roles");
    }

    static JWTClaimsSet.Builder claims(String... roles) {
        return new JWTClaimsSet.Builder()
                .issuer(NAME)
                .audience(AUDIENCE)
                .subject("night-shift")
                .claim("exp", Instant.now().plusSeconds(3600).getEpochSecond())
                .claim("realm_access", Map.of("roles", List.of(roles)));
    }

    String sign(JWTClaimsSet.Builder claims) throws JOSEException {
        return sign(claims, key);
    }

    static String sign(JWTClaimsSet.Builder claims, RSAKey key) throws JOSEException {
        var token = new SignedJWT(
                new JWSHeader.Builder(JWSAlgorithm.RS256).keyID(key.getKeyID()).build(), claims.build());
        token.sign(new RSASSASigner(key));
        return token.serialize();
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
