package dev.checkstand.client;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A careful caller: it repeats a request, unchanged, over a service's replicas until it has a definite answer. */
public final class Client {
    private static final Duration PATIENCE = Duration.ofMinutes(3);
    private static final Duration PAUSE = Duration.ofMillis(200);
    private static final Duration LONGER_THAN_ANY_WAIT = Duration.ofSeconds(40);
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(5))
            .build();

    private final Map<Service, List<URI>> replicas;
    private final @Nullable String key;

    public Client(Map<Service, List<URI>> replicas, @Nullable String key) {
        this.replicas = Map.copyOf(replicas);
        this.key = key;
    }

    /** The same services, called with another key or with none. */
    public Client withKey(@Nullable String other) {
        return new Client(replicas, other);
    }

    public List<URI> replicas(Service service) {
        return Objects.requireNonNull(replicas.get(service), service.label());
    }

    public Reply call(Request request) {
        List<URI> urls = replicas(request.service());
        Instant deadline = Instant.now().plus(PATIENCE);
        for (int turn = ThreadLocalRandom.current().nextInt(urls.size()); ; turn++) {
            String problem;
            try {
                Reply reply = send(request, urls.get(turn % urls.size()));
                if (reply.isDefinite()) {
                    return reply;
                }
                problem = reply.toString();
            } catch (IOException e) {
                problem = request + " failed with " + e;
            }
            if (Instant.now().isAfter(deadline)) {
                throw new CallFailure("No definite answer in " + PATIENCE.toMinutes() + " minutes: " + problem);
            }
            LockSupport.parkNanos(PAUSE.toNanos());
        }
    }

    /** One attempt, against one replica. */
    public Reply send(Request request, URI replica) throws IOException {
        var http = HttpRequest.newBuilder(URI.create(replica + request.path()))
                .method(request.method(), BodyPublishers.ofString(request.body()))
                .timeout(LONGER_THAN_ANY_WAIT);
        if (key != null) {
            http.setHeader("Authorization", "Bearer " + key);
        }
        request.headers().forEach(http::setHeader);
        try {
            var response = HTTP.send(http.build(), BodyHandlers.ofString());
            return new Reply(request, response.statusCode(), response.headers(), response.body());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CallFailure(request + " was interrupted");
        }
    }

    /** Every item of a list, fetched a page at a time. */
    public Stream<JsonNode> items(Request list) {
        return Stream.iterate(call(list).ok(), Objects::nonNull, page -> pageAfter(page, list))
                .flatMap(page -> page.required("items").valueStream());
    }

    private @Nullable JsonNode pageAfter(JsonNode page, Request list) {
        return page.hasNonNull("next")
                ? call(list.where("after", page.get("next").asText())).ok()
                : null;
    }
}
