package dev.checkstand.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URLEncoder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

/**
 * One call to a service. A POST is given its idempotency key when it is made, so sending it again is always safe.
 *
 * <p>Each {@code {}} in a path stands for the next value, percent-encoded: {@code get(INVENTORY, "/stock/{}", "A/B")}.
 */
public record Request(Service service, String method, String path, Map<String, String> headers, String body) {
    public static final String IDEMPOTENCY_KEY = "Idempotency-Key";

    public static Request get(Service service, String path, Object... values) {
        return of(service, "GET", path, values);
    }

    public static Request put(Service service, String path, Object... values) {
        return of(service, "PUT", path, values);
    }

    public static Request delete(Service service, String path, Object... values) {
        return of(service, "DELETE", path, values);
    }

    public static Request post(Service service, String path, Object... values) {
        return of(service, "POST", path, values)
                .with(IDEMPOTENCY_KEY, UUID.randomUUID().toString());
    }

    public Request json(JsonNode json) {
        return json(json.toString());
    }

    public Request json(String text) {
        return new Request(service, method, path, headers, text).with("Content-Type", "application/json");
    }

    public Request with(String header, String value) {
        var changed = new HashMap<>(headers);
        changed.put(header, value);
        return new Request(service, method, path, Map.copyOf(changed), body);
    }

    public Request without(String header) {
        var changed = new HashMap<>(headers);
        changed.remove(header);
        return new Request(service, method, path, Map.copyOf(changed), body);
    }

    /** Adds a query parameter. */
    public Request where(String name, Object value) {
        String query = (path.contains("?") ? "&" : "?") + name + "=" + encode(value);
        return new Request(service, method, path + query, headers, body);
    }

    /** Asks for the answer to be held while the order is pending. */
    public Request waiting(int seconds) {
        return with("Prefer", "wait=" + seconds);
    }

    /** Leaves out the headers, which may hold a key. */
    @Override
    public String toString() {
        return method + " " + path;
    }

    private static Request of(Service service, String method, String path, Object[] values) {
        Object[] encoded = Arrays.stream(values).map(Request::encode).toArray();
        String filled = path.replace("%", "%%").replace("{}", "%s").formatted(encoded);
        return new Request(service, method, filled, Map.of(), "");
    }

    private static String encode(Object value) {
        return URLEncoder.encode(value.toString(), UTF_8).replace("+", "%20");
    }
}
