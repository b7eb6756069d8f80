package dev.checkstand.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One service. Every call that the audit makes is harmless to repeat, so a failed one is tried on the next replica. */
record Api(String name, List<URI> replicas, String key) {
    static final int FULL_PAGE = 1_000;

    private static final Duration PATIENCE = Duration.ofSeconds(20);
    private static final Duration PAUSE = Duration.ofMillis(250);
    private static final Duration LONGEST_CALL = Duration.ofSeconds(40);
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(5))
            .build();

    /** A missing number is an error: read as zero, it would agree with another missing number. */
    private static final ObjectMapper JSON = new ObjectMapper()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES);

    record Page<T>(List<T> items, @Nullable String next) {}

    <T> Page<T> page(String list, Class<T> item, String after, int limit) {
        String query =
                (list.contains("?") ? "&" : "?") + "limit=" + limit + "&after=" + URLEncoder.encode(after, UTF_8);
        return read(call(list + query, HttpRequest.newBuilder()), item);
    }

    <T> void eachPage(String list, Class<T> item, Consumer<List<T>> reader) {
        for (String after = ""; after != null; ) {
            Page<T> page = page(list, item, after, FULL_PAGE);
            reader.accept(page.items());
            after = page.next();
        }
    }

    /** Asks a question that is too long for a URL. */
    <T> List<T> ask(String path, Object question, Class<T> item) {
        var request = HttpRequest.newBuilder()
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(
                        JSON.valueToTree(question).toString()));
        return read(call(path, request), item).items();
    }

    void post(String path) {
        call(path, HttpRequest.newBuilder().POST(HttpRequest.BodyPublishers.noBody()));
    }

    static void pause(Duration time) {
        LockSupport.parkNanos(time.toNanos());
        if (Thread.currentThread().isInterrupted()) {
            throw new AuditFailure("The audit was interrupted.");
        }
    }

    @Override
    public String toString() {
        return name;
    }

    private <T> Page<T> read(byte[] body, Class<T> item) {
        try {
            return JSON.readValue(body, JSON.getTypeFactory().constructParametricType(Page.class, item));
        } catch (IOException e) {
            throw new AuditFailure(
                    "%s does not answer as the %s service does: %s".formatted(replicas, name, e.getMessage()));
        }
    }

    private byte[] call(String path, HttpRequest.Builder request) {
        request.header("Authorization", "Bearer " + key).timeout(LONGEST_CALL);
        Instant deadline = Instant.now().plus(PATIENCE);
        for (int turn = 0; ; turn++) {
            URI url = URI.create(replicas.get(turn % replicas.size()).toString().replaceFirst("/$", "") + path);
            String problem;
            try {
                HttpResponse<byte[]> reply =
                        HTTP.send(request.uri(url).build(), HttpResponse.BodyHandlers.ofByteArray());
                if (reply.statusCode() / 100 == 2) {
                    return reply.body();
                }
                problem = "%s answered %d: %.300s".formatted(url, reply.statusCode(), new String(reply.body(), UTF_8));
                if (reply.statusCode() < 500 && reply.statusCode() != 429) {
                    throw new AuditFailure(
                            "The %s service refused the audit, which needs its URL and an operator's key. %s"
                                    .formatted(name, problem));
                }
            } catch (IOException e) {
                problem = url + " failed with " + e;
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new AuditFailure("The audit was interrupted.");
            }
            if (turn >= replicas.size() && Instant.now().isAfter(deadline)) {
                throw new AuditFailure("The %s service is out of reach. %s".formatted(name, problem));
            }
            pause(turn + 1 < replicas.size() ? Duration.ZERO : PAUSE);
        }
    }
}
