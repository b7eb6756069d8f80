package dev.checkstand.order.domain;

import dev.checkstand.events.OrderId;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One {@link Notice} on its way to one {@link Endpoint}.
 *
 * @param failures since it was first sent, or last redelivered
 * @param attempts the latest ones, oldest first
 */
public record Delivery(
        UUID id,
        UUID endpointId,
        OrderId orderId,
        String url,
        String type,
        String payload,
        Instant createdAt,
        Status status,
        int failures,
        List<Attempt> attempts) {
    private static final int ATTEMPTS_KEPT = 20;

    public enum Status {
        PENDING,
        DELIVERED,
        /** Every retry failed, or the endpoint said 410 Gone. An operator can redeliver it. */
        FAILED,
        /** Its endpoint was removed first. */
        DROPPED
    }

    /** It has the endpoint's HTTP status, or else why there was none. */
    public record Attempt(
            Instant at,
            @Nullable Integer httpStatus,
            @Nullable String error) {
        public boolean succeeded() {
            return httpStatus != null && httpStatus / 100 == 2;
        }

        boolean refusedForGood() {
            return httpStatus != null && httpStatus == 410;
        }
    }

    public Delivery after(Attempt attempt, List<Duration> retries) {
        List<Attempt> log = Stream.concat(attempts.stream(), Stream.of(attempt))
                .skip(Math.max(0, attempts.size() + 1 - ATTEMPTS_KEPT))
                .toList();
        if (attempt.succeeded()) {
            return with(Status.DELIVERED, failures, log);
        }
        boolean hopeless = attempt.refusedForGood() || failures >= retries.size();
        return with(hopeless ? Status.FAILED : Status.PENDING, failures + 1, log);
    }

    public Delivery redelivered() {
        return with(Status.PENDING, 0, attempts);
    }

    public Delivery dropped() {
        return with(Status.DROPPED, failures, attempts);
    }

    private Delivery with(Status now, int failed, List<Attempt> log) {
        return new Delivery(id, endpointId, orderId, url, type, payload, createdAt, now, failed, log);
    }
}
