package dev.checkstand.order.rest;

import dev.checkstand.events.OrderStatus;
import dev.checkstand.kit.keys.Roles;
import dev.checkstand.order.store.Intervals;
import dev.checkstand.order.store.Intervals.Interval;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** The last five minutes of orders. Counts are kept between calls, so that watching costs little at any rate. */
@Path("/admin/activity")
@Tag(name = "Operations")
@RolesAllowed(Roles.OPERATOR)
public class ActivityResource {
    private static final int SECONDS = 5;
    private static final int INTERVALS = 60;
    private static final int MOST_ORDERS_A_CALL = 100_000;
    private static final Duration WHILE_PENDING = Duration.ofSeconds(SECONDS);

    /**
     * @param intervals oldest first; the last is still running. On a busy shop the first calls leave out the oldest
     */
    public record Activity(Instant from, Instant to, int intervalSeconds, List<Interval> intervals) {}

    private record Count(Interval interval, Instant at) {
        /** The older its orders were when they were counted, the less changes, and the longer the count stands. */
        boolean standsAt(Instant now) {
            Duration life = Duration.between(interval.start().plusSeconds(SECONDS), at);
            boolean pending = interval.orders().containsKey(OrderStatus.PENDING);
            return now.isBefore(at.plus(pending && life.compareTo(WHILE_PENDING) > 0 ? WHILE_PENDING : life));
        }
    }

    private final NavigableMap<Instant, Count> counts = new ConcurrentSkipListMap<>();
    private final Intervals intervals;
    private final Clock clock;

    ActivityResource(Intervals intervals, Clock clock) {
        this.intervals = intervals;
        this.clock = clock;
    }

    @GET
    @Operation(summary = "Orders of the last five minutes by status, and how long they took to settle")
    public Activity activity() {
        Instant now = clock.instant();
        Instant latest = Instant.ofEpochSecond(now.getEpochSecond() / SECONDS * SECONDS);
        Instant from = latest.minusSeconds((INTERVALS - 1L) * SECONDS);
        counts.headMap(from).clear();
        long read = 0;
        for (int age = 0; age < INTERVALS && read < MOST_ORDERS_A_CALL; age++) {
            Instant start = latest.minusSeconds((long) age * SECONDS);
            Count known = counts.get(start);
            if (known == null || !known.standsAt(now)) {
                Interval interval = intervals.between(start, start.plusSeconds(SECONDS));
                counts.put(start, new Count(interval, now));
                read += interval.total();
            }
        }
        return new Activity(
                from,
                now,
                SECONDS,
                counts.values().stream().map(Count::interval).toList());
    }
}
