package dev.checkstand.console.api;

import static dev.checkstand.console.api.Service.INVENTORY;
import static dev.checkstand.console.api.Service.ORDERS;
import static dev.checkstand.console.api.Service.PAYMENTS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.checkstand.audit.Deployment;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandler;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.List;

/** The three services, as one key may use them. The console decides no one's rights: the services do. */
public final class Api {
    private static final Duration TIME_TO_READ = Duration.ofSeconds(8);
    private static final Duration TIME_TO_WRITE = Duration.ofSeconds(30);
    private static final Duration TIME_TO_UPLOAD = Duration.ofMinutes(3);

    private final Replicas replicas;
    private final ObjectMapper json;
    private final String key;

    Api(Replicas replicas, ObjectMapper json, String key) {
        this.replicas = replicas;
        this.json = json;
        this.key = key;
    }

    public <T> Answer<T> ask(Call call, Class<T> type) {
        return send(call, BodyHandlers.ofString()).map(reply -> read(call, reply, text -> json.readValue(text, type)));
    }

    public <T> Answer<Page<T>> list(Call call, Class<T> item) {
        JavaType type = json.getTypeFactory().constructParametricType(Page.class, item);
        return send(call, BodyHandlers.ofString()).map(reply -> read(call, reply, text -> json.readValue(text, type)));
    }

    /** A value with the ETag that an overwrite of it must name. */
    public record Tagged<T>(T value, String etag) {}

    public <T> Answer<Tagged<T>> askTagged(Call call, Class<T> type) {
        return send(call, BodyHandlers.ofString())
                .map(reply -> new Tagged<>(
                        read(call, reply, text -> json.readValue(text, type)),
                        reply.headers().firstValue("ETag").orElseThrow()));
    }

    /** Waits until it is done, or throws the trouble. */
    public void perform(Call call) {
        HttpResponse<String> reply = send(call, BodyHandlers.ofString()).value();
        requireSuccess(call, reply.statusCode(), reply.body());
    }

    /** The caller closes the stream. */
    public InputStream download(Call call) throws IOException {
        HttpResponse<InputStream> reply =
                send(call, BodyHandlers.ofInputStream()).value();
        if (reply.statusCode() != 200) {
            try (InputStream problem = reply.body()) {
                throw explain(call.service(), reply.statusCode(), new String(problem.readAllBytes(), UTF_8));
            }
        }
        return reply.body();
    }

    /** For the audit, which makes its own calls. */
    public Deployment deployment() {
        return new Deployment(replicas.of(ORDERS), replicas.of(INVENTORY), replicas.of(PAYMENTS), key);
    }

    private <T> Answer<HttpResponse<T>> send(Call call, BodyHandler<T> reader) {
        var request = HttpRequest.newBuilder().header("Authorization", "Bearer " + key);
        if (call.body() instanceof BodyPublisher upload) {
            request.method(call.method(), upload).timeout(TIME_TO_UPLOAD);
        } else if (call.body() != null) {
            request.method(
                            call.method(),
                            BodyPublishers.ofString(
                                    json.valueToTree(call.body()).toString()))
                    .header("Content-Type", "application/json")
                    .timeout(TIME_TO_WRITE);
        } else {
            request.method(call.method(), BodyPublishers.noBody())
                    .timeout(call.onlyReads() ? TIME_TO_READ : TIME_TO_WRITE);
        }
        call.headers().forEach(request::setHeader);
        return new Answer<>(replicas.send(call, request, reader));
    }

    private interface Parser<T> {
        T parse(String text) throws JsonProcessingException;
    }

    private <T> T read(Call call, HttpResponse<String> reply, Parser<T> parser) {
        requireSuccess(call, reply.statusCode(), reply.body());
        try {
            return parser.parse(reply.body());
        } catch (JsonProcessingException e) {
            throw unreadable(call.service(), reply.statusCode());
        }
    }

    private void requireSuccess(Call call, int status, String body) {
        if (status / 100 != 2) {
            throw explain(call.service(), status, body);
        }
    }

    private Trouble explain(Service service, int status, String body) {
        if (status == 401) {
            return new Trouble(status, "The " + service.noun() + " service does not accept this key");
        }
        try {
            Trouble.Problem problem = json.readValue(body, Trouble.Problem.class);
            return problem.detail() == null || problem.code() == null
                    ? unreadable(service, status)
                    : new Trouble(
                            status, problem.detail(), problem.code(), requireNonNullElse(problem.errors(), List.of()));
        } catch (JsonProcessingException e) {
            return unreadable(service, status);
        }
    }

    private static Trouble unreadable(Service service, int status) {
        return new Trouble(
                502,
                "The console cannot read the %s service's answer, which had status %d"
                        .formatted(service.noun(), status));
    }
}
