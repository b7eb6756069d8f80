package dev.checkstand.console.api;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One request to a service. Each {@code {}} in a path stands for the next value. */
public record Call(
        Service service,
        String method,
        String path,
        Map<String, String> headers,
        @Nullable Object body) {
    public static Call get(Service service, String path, Object... values) {
        return new Call(service, "GET", Urls.path(path, values), Map.of(), null);
    }

    public static Call post(Service service, String path, Object... values) {
        return new Call(service, "POST", Urls.path(path, values), Map.of(), null);
    }

    public static Call put(Service service, String path, Object... values) {
        return new Call(service, "PUT", Urls.path(path, values), Map.of(), null);
    }

    /** Adds a query parameter, unless it has no value. */
    public Call where(String name, @Nullable Object value) {
        return new Call(service, method, Urls.with(path, name, value), headers, body);
    }

    public Call with(String header, String value) {
        var changed = new HashMap<>(headers);
        changed.put(header, value);
        return new Call(service, method, path, changed, body);
    }

    /** The service acts once on all calls with this key. */
    public Call once(String key) {
        return with("Idempotency-Key", key);
    }

    /** A {@link BodyPublisher} is sent as it is, and anything else as JSON. */
    public Call sending(Object content) {
        return new Call(service, method, path, headers, content);
    }

    boolean onlyReads() {
        return method.equals("GET");
    }
}
