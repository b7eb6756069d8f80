package dev.checkstand.inventory.store;

import dev.checkstand.events.Sku;
import dev.checkstand.inventory.domain.Movement;
import dev.checkstand.inventory.domain.Shelves.Entry;
import dev.checkstand.inventory.domain.StockLevel;
import dev.checkstand.kit.db.Columns;
import dev.checkstand.kit.db.Row;
import dev.checkstand.kit.db.Sql;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** SKUs' histories. They are stored in runs, and read a movement at a time. */
@Singleton
public class Movements {
    /** The database's function {@code movements} counts on this. */
    private static final int LONGEST_RUN = 100;

    private static final String APPEND = """
            INSERT INTO movement_runs (sku, last, kind, actor, reason, on_hand_deltas, reserved_deltas, order_ids)
            SELECT sku, last, kind, actor, reason, (SELECT ?::bigint[])[a:b], (SELECT ?::bigint[])[a:b],
                   CASE WHEN actor IS NULL THEN (SELECT ?::uuid[])[a:b] END
            FROM %s AS run (sku, last, kind, actor, reason, a, b)
            """.formatted(Columns.rows("text, bigint, text, text, text, int, int"));

    public record PastMovement(
            long number,
            Instant at,
            Movement.Kind kind,
            long onHandDelta,
            long reservedDelta,
            @Nullable UUID orderId,
            @Nullable String actor,
            @Nullable String reason) {}

    /** The places of its movements among those being written, counted from 1 as in SQL. */
    private record Run(int from, int to, Entry last) {}

    private final Sql sql;

    Movements(Sql sql) {
        this.sql = sql;
    }

    /** Oldest first. */
    public List<PastMovement> after(Sku sku, long number, int rows) {
        long after = inRange(number);
        return sql.query(
                "SELECT * FROM movements(?, ?, ?) ORDER BY number", Movements::read, sku.value(), after, after + rows);
    }

    /** Newest first. */
    public List<PastMovement> before(Sku sku, long number, int rows) {
        return sql.query("""
                SELECT page.*
                FROM stock, least(movements, ?) AS up_to, movements(sku, up_to - ?, up_to) page
                WHERE sku = ? ORDER BY number DESC
                """, Movements::read, inRange(number) - 1, rows, sku.value());
    }

    /** The entries come SKU by SKU, each in the order of its numbers. */
    void append(List<Entry> entries) {
        sql.updateAll(
                APPEND,
                Columns.of(entries)
                        .number(entry -> entry.movement().onHandDelta())
                        .number(entry -> entry.movement().reservedDelta())
                        .id(entry -> entry.movement().orderId() == null
                                ? null
                                : entry.movement().orderId().value())
                        .and(Columns.of(runsOf(entries))
                                .text(run -> run.last().movement().sku())
                                .number(run -> run.last().number())
                                .text(run -> run.last().movement().kind())
                                .text(run -> run.last().movement().actor())
                                .text(run -> run.last().movement().reason())
                                .number(Run::from)
                                .number(Run::to)));
    }

    private static List<Run> runsOf(List<Entry> entries) {
        List<Run> runs = new ArrayList<>();
        int from = 1;
        for (int to = 1; to <= entries.size(); to++) {
            Entry entry = entries.get(to - 1);
            if (to == entries.size()
                    || to - from + 1 == LONGEST_RUN
                    || !alike(entry.movement(), entries.get(to).movement())) {
                runs.add(new Run(from, to, entry));
                from = to + 1;
            }
        }
        return runs;
    }

    private static boolean alike(Movement a, Movement b) {
        return a.sku().equals(b.sku())
                && a.kind() == b.kind()
                && Objects.equals(a.actor(), b.actor())
                && Objects.equals(a.reason(), b.reason());
    }

    /** A caller's cursor can be any number, and sums with it must not overflow. */
    static long inRange(long number) {
        return Math.max(0, Math.min(number, StockLevel.MAX_UNITS));
    }

    private static PastMovement read(Row row) throws SQLException {
        return new PastMovement(
                row.int64(),
                row.instant(),
                Movement.Kind.valueOf(row.text()),
                row.int64(),
                row.int64(),
                row.textOrNull(UUID::fromString),
                row.textOrNull(),
                row.textOrNull());
    }
}
