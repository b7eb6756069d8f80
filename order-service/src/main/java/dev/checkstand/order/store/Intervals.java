package dev.checkstand.order.store;

import static java.util.stream.Collectors.toMap;

import dev.checkstand.events.OrderStatus;
import dev.checkstand.kit.Ids;
import dev.checkstand.kit.db.Sql;
import dev.checkstand.order.domain.Happening;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Sums up the orders placed in a stretch of time. A UUIDv7 starts with its time, so they are one range of keys. */
@Singleton
public class Intervals {
    private static final int SAMPLE = 200;
    /** Grouped by the bare column, the planner may walk the whole index on status to spare itself a sort. */
    private static final String COUNT =
            "SELECT status || '', count(*) FROM progress WHERE order_id >= ? AND order_id < ? GROUP BY 1";

    /**
     * @param orders how many were placed in it, by the status that they have come to
     * @param medianMillis from being placed to leaving PENDING, over at most 200 of them; null if none has left
     */
    public record Interval(
            Instant start,
            Map<OrderStatus, Long> orders,
            @Nullable Double medianMillis,
            @Nullable Double p95Millis) {

        public long total() {
            return orders.values().stream().mapToLong(Long::longValue).sum();
        }
    }

    private final Sql sql;

    Intervals(Sql sql) {
        this.sql = sql;
    }

    public Interval between(Instant start, Instant end) {
        Map<OrderStatus, Long> orders = sql
                .query(
                        COUNT,
                        row -> Map.entry(OrderStatus.valueOf(row.text()), row.int64()),
                        Ids.firstAt(start),
                        Ids.firstAt(end))
                .stream()
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
        List<Long> micros = orders.isEmpty() ? List.of() : microsToSettle(start, end);
        return new Interval(start, orders, millisAt(0.5, micros), millisAt(0.95, micros));
    }

    /** Shortest first. The hash spreads the sample over the interval, and picks the same orders on every replica. */
    private List<Long> microsToSettle(Instant start, Instant end) {
        return sql
                .query(
                        """
                SELECT opening
                FROM (SELECT order_id FROM progress WHERE order_id >= ? AND order_id < ?
                      ORDER BY uuid_hash(order_id) LIMIT ?) sample
                JOIN progress USING (order_id) WHERE status <> 'PENDING'
                """,
                        row -> microsToSettle(Opening.read(row.text())),
                        Ids.firstAt(start),
                        Ids.firstAt(end),
                        SAMPLE)
                .stream()
                .sorted()
                .toList();
    }

    private static long microsToSettle(List<Happening> opening) {
        List<Instant> decided = opening.stream()
                .filter(happening -> happening.service().equals("order"))
                .map(Happening::at)
                .toList();
        return Math.max(0, ChronoUnit.MICROS.between(decided.get(0), decided.get(decided.size() - 1)));
    }

    private static @Nullable Double millisAt(double quantile, List<Long> micros) {
        return micros.isEmpty() ? null : micros.get((int) Math.ceil(quantile * micros.size()) - 1) / 1000.0;
    }
}
