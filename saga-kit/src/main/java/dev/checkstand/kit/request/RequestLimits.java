package dev.checkstand.kit.request;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.checkstand.kit.KitConfig;
import dev.checkstand.kit.json.Json;
import dev.checkstand.kit.problem.Problem;
import io.quarkus.arc.properties.IfBuildProperty;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import java.net.URLDecoder;
import org.jspecify.annotations.Nullable;

/** Refuses an oversized body or an unreadable URL from the headers alone, before any of it is buffered. */
@IfBuildProperty(name = KitConfig.REST, stringValue = "true")
public class RequestLimits {
    static final int JSON_BYTES = 1 << 20;
    public static final int IMPORT_BYTES = 50 << 20;

    void install(@Observes Router router) {
        router.route().order(Integer.MIN_VALUE).handler(RequestLimits::check);
    }

    static Problem jsonTooLarge() {
        return Problem.of(413, "BODY_TOO_LARGE", "A JSON body may have at most 1 MiB (" + JSON_BYTES + " bytes)");
    }

    public static Problem importTooLarge() {
        return Problem.of(413, "BODY_TOO_LARGE", "An import may have at most 50 MiB (" + IMPORT_BYTES + " bytes)");
    }

    private static void check(RoutingContext context) {
        Problem problem = problemWith(context.request());
        if (problem == null) {
            context.next();
            return;
        }
        // The body is read and dropped: a client that is still sending would otherwise see a reset, not the answer.
        context.request().resume();
        context.response()
                .setStatusCode(problem.status())
                .putHeader(HttpHeaders.CONTENT_TYPE, Problem.MEDIA_TYPE)
                .end(Json.write(problem));
    }

    private static @Nullable Problem problemWith(HttpServerRequest request) {
        String length = request.getHeader(HttpHeaders.CONTENT_LENGTH);
        long bytes = length == null ? 0 : Long.parseLong(length);
        if (!request.path().endsWith("/imports") && bytes > JSON_BYTES) {
            return jsonTooLarge();
        }
        if (bytes > IMPORT_BYTES) {
            return importTooLarge();
        }
        try {
            boolean hasNul = URLDecoder.decode(request.uri(), UTF_8).indexOf('\0') >= 0;
            return hasNul ? Problem.invalid("url", "must not contain NUL") : null;
        } catch (IllegalArgumentException e) {
            return Problem.invalid("url", "has a % that two hex digits do not follow. A % itself is written %25");
        }
    }
}
