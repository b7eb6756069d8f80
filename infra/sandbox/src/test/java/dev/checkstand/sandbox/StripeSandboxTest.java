package dev.checkstand.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StripeSandboxTest {
    private final HttpClient http = HttpClient.newHttpClient();

    @TempDir
    Path data;

    private StripeSandbox sandbox;

    @BeforeEach
    void start() throws IOException {
        sandbox = new StripeSandbox(0, data, List.of(), null);
    }

    @AfterEach
    void stop() throws IOException {
        sandbox.close();
    }

    @Test
    void replaysA500UnderItsKeyThoughTheCardWasCharged() throws Exception {
        String confirm = open("pm_sandbox_error500") + "/confirm";

        assertThat(post(confirm, "", "first").statusCode()).isEqualTo(500);
        assertThat(post(confirm, "", "first").statusCode()).isEqualTo(500);
        assertThat(post(confirm, "", "second").body()).contains("payment_intent_unexpected_state");
        assertThat(post(confirm, "return_url=x", "first").body()).contains("idempotency_error");
        assertThat(control("mute").get("charged").asLong()).isEqualTo(500);
    }

    @Test
    void keepsItsBooksAcrossRestartsAndATornWrite() throws Exception {
        String intent = open("pm_sandbox_dark");
        assertThatIOException().isThrownBy(() -> post(intent + "/confirm", "", "first"));
        stop();
        Files.writeString(data.resolve("journal.json"), "{\"intent\":{\"id\":\"pi", StandardOpenOption.APPEND);
        start();

        assertThatIOException().isThrownBy(() -> post(intent + "/cancel", "", "second"));
        control("light");
        control("refund?amount=200");
        stop();
        start();

        assertThat(open("pm_sandbox_dark")).isEqualTo(intent);
        assertThat(post(intent + "/cancel", "", "third").statusCode()).isEqualTo(400);
        assertThat(control("mute").get("kept").asLong()).isEqualTo(300);
    }

    private String open(String method) throws Exception {
        String form = "amount=500&currency=gbp&metadata[order_id]=o1&automatic_payment_methods[allow_redirects]=never";
        HttpResponse<String> created = post("/v1/payment_intents", form + "&payment_method=" + method, "open");
        return "/v1/payment_intents/"
                + new ObjectMapper().readTree(created.body()).get("id").asText();
    }

    private JsonNode control(String action) throws Exception {
        String key = UUID.randomUUID().toString();
        return new ObjectMapper()
                .readTree(post("/sandbox/orders/o1/" + action, "", key).body());
    }

    private HttpResponse<String> post(String path, String form, String key) throws Exception {
        HttpRequest request = HttpRequest.newBuilder(sandbox.url().resolve(path))
                .header("Authorization", "Bearer sk_test_sandbox")
                .header("Idempotency-Key", key)
                .POST(HttpRequest.BodyPublishers.ofString(form))
                .build();
        return http.send(request, HttpResponse.BodyHandlers.ofString());
    }
}
