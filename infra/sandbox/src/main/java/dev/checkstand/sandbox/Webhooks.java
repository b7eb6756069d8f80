package dev.checkstand.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** Sends signed events, each to one of the URLs in turn, and tries again for about a minute. */
final class Webhooks {
    private static final int TRIES = 7;

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final List<URI> urls;
    private final @Nullable String secret;
    private final ScheduledExecutorService clerk;
    private boolean enabled = true;
    private int turn;

    Webhooks(List<URI> urls, @Nullable String secret, ScheduledExecutorService clerk) {
        this.urls = List.copyOf(urls);
        this.secret = secret;
        this.clerk = clerk;
    }

    void enable(boolean on) {
        enabled = on;
    }

    boolean enabled() {
        return enabled;
    }

    void send(Intent about, String type, ObjectNode object) {
        if (enabled && !about.dark && !about.muted && secret != null && !urls.isEmpty()) {
            ObjectNode event = Wire.object()
                    .put("id", Wire.newId("evt"))
                    .put("object", "event")
                    .put("type", type);
            event.putObject("data").set("object", object);
            deliver(event.toString(), secret, turn++, 0);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A webhook that never arrives is within Stripe's promises.
    private void deliver(String body, String key, int first, int tries) {
        long now = Instant.now().getEpochSecond();
        HttpRequest request = HttpRequest.newBuilder(urls.get(Math.floorMod(first + tries, urls.size())))
                .timeout(Duration.ofSeconds(10))
                .header("Content-Type", "application/json; charset=utf-8")
                .header("Stripe-Signature", "t=" + now + ",v1=" + sign(now + "." + body, key))
                .POST(HttpRequest.BodyPublishers.ofString(body))
                .build();
        http.sendAsync(request, BodyHandlers.discarding()).whenComplete((response, failure) -> {
            if ((failure != null || response.statusCode() >= 300) && tries + 1 < TRIES) {
                clerk.schedule(() -> deliver(body, key, first, tries + 1), 1L << tries, TimeUnit.SECONDS);
            }
        });
    }

    private static String sign(String text, String key) {
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(key.getBytes(UTF_8), mac.getAlgorithm()));
            return HexFormat.of().formatHex(mac.doFinal(text.getBytes(UTF_8)));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }
}
