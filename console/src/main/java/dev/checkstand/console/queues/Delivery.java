package dev.checkstand.console.queues;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A webhook on its way to one of the shop's endpoints. */
public record Delivery(String id, String orderId, String url, String type, Instant createdAt, List<Attempt> attempts) {
    public record Attempt(
            @Nullable Integer httpStatus, @Nullable String error) {}

    public String lastResult() {
        if (attempts.isEmpty()) {
            return "Never sent";
        }
        Attempt last = attempts.get(attempts.size() - 1);
        return last.httpStatus() == null ? requireNonNullElse(last.error(), "No answer") : "HTTP " + last.httpStatus();
    }

    /** A query can hold the endpoint's own secret. */
    public String endpoint() {
        return url.replaceFirst("\\?.*", "");
    }
}
