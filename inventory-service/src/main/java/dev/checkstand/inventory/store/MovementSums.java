package dev.checkstand.inventory.store;

import dev.checkstand.events.Sku;
import dev.checkstand.kit.db.Columns;
import dev.checkstand.kit.db.Sql;
import jakarta.inject.Singleton;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds up stretches of SKUs' histories. */
@Singleton
public class MovementSums {
    /** A SKU's movements with a number above {@code after}, up to and including {@code upTo}. */
    public record Span(Sku sku, long after, long upTo) {}

    /**
     * {@code taken} and {@code freed} are the rises and the falls in reserved units, both as positive numbers.
     * {@code overrun} is whether the history goes on past the movement that the SKU has as its latest.
     */
    public record Sum(Sku sku, long movements, long onHand, long taken, long freed, boolean overrun) {}

    private final Sql sql;

    MovementSums(Sql sql) {
        this.sql = sql;
    }

    /** One sum a span. With {@code upToOrder}, only the movements of orders up to that id count. */
    public List<Sum> of(List<Span> spans, @Nullable UUID upToOrder) {
        Object[] columns = Columns.of(spans)
                .text(Span::sku)
                .number(span -> Movements.inRange(span.after()))
                .number(span -> Movements.inRange(span.upTo()))
                .arrays();
        return sql.query(
                """
                SELECT span.sku, sums.*,
                       (SELECT max(last) FROM movement_runs WHERE sku = span.sku)
                           > (SELECT movements FROM stock WHERE sku = span.sku)
                FROM unnest(?::text[], ?::bigint[], ?::bigint[]) AS span (sku, after, up_to), LATERAL (
                    SELECT count(*), sum(on_hand_delta)::bigint,
                           sum(greatest(reserved_delta, 0))::bigint, sum(greatest(-reserved_delta, 0))::bigint
                    FROM movements(span.sku, span.after, span.up_to) %s) sums
                """.formatted(upToOrder == null ? "" : "WHERE order_id <= ?"),
                row -> new Sum(new Sku(row.text()), row.int64(), row.int64(), row.int64(), row.int64(), row.bool()),
                Stream.concat(Arrays.stream(columns), Stream.ofNullable(upToOrder))
                        .toArray());
    }
}
