package dev.checkstand.order.store;

import dev.checkstand.events.OrderId;
import dev.checkstand.events.Provider;
import dev.checkstand.kit.db.Columns;
import dev.checkstand.kit.db.Row;
import dev.checkstand.kit.db.Sql;
import dev.checkstand.kit.paging.Sized;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.UUID;

/** Questions about the orders that still wait for something. None costs more as settled orders pile up. */
@Singleton
public class OpenOrders {
    /** A provider's pending orders, and how many of them are old. */
    public record Backlog(Provider provider, long pending, long old) {}

    public record Attention(long pending, long inReview, long overdue) {}

    private final Sql sql;

    OpenOrders(Sql sql) {
        this.sql = sql;
    }

    public List<OrderId> due(Instant now, int most) {
        return sql.query(
                "SELECT order_id FROM progress WHERE due_at <= ? ORDER BY due_at LIMIT ?",
                row -> new OrderId(row.uuid()),
                now,
                most);
    }

    public List<Backlog> backlogs(Instant oldBefore) {
        return sql.query("""
                SELECT provider, count(*), count(*) FILTER (WHERE waiting_since < ?)
                  FROM progress WHERE status = 'PENDING' GROUP BY provider
                """, row -> new Backlog(Provider.valueOf(row.text()), row.int64(), row.int64()), oldBefore);
    }

    public Attention attention(Instant overdueBefore) {
        return sql.first("""
                        SELECT count(*) FILTER (WHERE status = 'PENDING'), count(*) FILTER (WHERE status = 'NEEDS_REVIEW'),
                               count(*) FILTER (WHERE waiting_since < ?)
                          FROM progress WHERE due_at IS NOT NULL
                        """, row -> new Attention(row.int64(), row.int64(), row.int64()), overdueBefore)
                .orElseThrow();
    }

    public List<Sized<OrderId>> noLongerPending(Collection<OrderId> ids) {
        return sql.query(
                "SELECT order_id, bytes FROM progress WHERE order_id = ANY(?::uuid[]) AND status <> 'PENDING'",
                OpenOrders::sized,
                Columns.ids(ids, OrderId::value));
    }

    public List<Sized<OrderId>> waitingSince(Instant before, UUID after, int rows) {
        // Materialized, or the planner would walk all orders in id order.
        return sql.query("""
                WITH waiting AS MATERIALIZED (
                  SELECT order_id, bytes FROM progress WHERE due_at IS NOT NULL AND waiting_since < ?)
                SELECT * FROM waiting WHERE order_id > ? ORDER BY order_id LIMIT ?
                """, OpenOrders::sized, before, after, rows);
    }

    private static Sized<OrderId> sized(Row row) throws SQLException {
        return new Sized<>(new OrderId(row.uuid()), row.int32());
    }
}
