package dev.checkstand.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.net.URLDecoder;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** An HTTP request, with its query and form fields together. */
record Request(
        String method,
        String path,
        Map<String, String> fields,
        @Nullable String authorization,
        @Nullable String idempotencyKey) {

    static Request read(HttpExchange exchange) throws IOException {
        String query = Objects.toString(exchange.getRequestURI().getRawQuery(), "");
        String form = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
        Map<String, String> fields = new TreeMap<>();
        for (String field : (query + "&" + form).split("&", -1)) {
            String[] pair = field.split("=", 2);
            if (pair.length == 2) {
                fields.put(URLDecoder.decode(pair[0], UTF_8), URLDecoder.decode(pair[1], UTF_8));
            }
        }
        return new Request(
                exchange.getRequestMethod(),
                exchange.getRequestURI().getPath(),
                fields,
                exchange.getRequestHeaders().getFirst("Authorization"),
                exchange.getRequestHeaders().getFirst("Idempotency-Key"));
    }

    /** The method and the path, with {@code *} for the third segment, which is where both APIs put an id. */
    String route() {
        return method + " " + path.replaceFirst("^(/[^/]+/(?:payment_intents|orders))/[^/]+", "$1/*");
    }

    String id() {
        return path.split("/", -1)[3];
    }

    Optional<String> field(String name) {
        return Optional.ofNullable(fields.get(name));
    }

    String required(String name) {
        return field(name).orElseThrow(() -> new Refusal(400, "parameter_missing", "Missing required param: " + name));
    }

    long number(String name) {
        if (!required(name).matches("[1-9][0-9]{0,17}")) {
            throw new Refusal(400, "parameter_invalid_integer", "Invalid positive integer: " + name);
        }
        return Long.parseLong(required(name));
    }

    long number(String name, long ifAbsent) {
        return fields.containsKey(name) ? number(name) : ifAbsent;
    }

    Map<String, String> metadata() {
        Map<String, String> metadata = new TreeMap<>();
        fields.forEach((name, value) -> {
            if (name.startsWith("metadata[") && name.endsWith("]")) {
                metadata.put(name.substring("metadata[".length(), name.length() - 1), value);
            }
        });
        return metadata;
    }

    Refusal unknownRoute() {
        return new Refusal(404, "url_invalid", "Unrecognized request URL (" + method + ": " + path + ")");
    }
}
