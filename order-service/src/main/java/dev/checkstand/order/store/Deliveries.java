package dev.checkstand.order.store;

import dev.checkstand.events.OrderId;
import dev.checkstand.kit.db.Columns;
import dev.checkstand.kit.db.Row;
import dev.checkstand.kit.db.Sql;
import dev.checkstand.kit.db.Transactions;
import dev.checkstand.kit.json.Json;
import dev.checkstand.order.domain.Delivery;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The webhook delivery log. */
@Singleton
public class Deliveries {
    private static final String SELECT = """
            SELECT id, endpoint_id, order_id, url, type, payload, created_at, status, failures, attempts
              FROM webhook_deliveries
            """;

    private final Sql sql;
    private final Transactions transactions;

    Deliveries(Sql sql, Transactions transactions) {
        this.sql = sql;
        this.transactions = transactions;
    }

    public void insert(List<Delivery> deliveries) {
        sql.updateAll(
                """
                INSERT INTO webhook_deliveries (id, endpoint_id, order_id, url, type, payload, created_at)
                SELECT * FROM unnest(?::uuid[], ?::uuid[], ?::uuid[], ?::text[], ?::text[], ?::text[], ?::timestamptz[])
                """,
                Columns.of(deliveries)
                        .text(Delivery::id)
                        .text(Delivery::endpointId)
                        .text(Delivery::orderId)
                        .text(Delivery::url)
                        .text(Delivery::type)
                        .text(Delivery::payload)
                        .text(Delivery::createdAt));
    }

    /** Changes it under its row lock, and returns it as it is afterwards. */
    public Optional<Delivery> change(UUID id, UnaryOperator<Delivery> change) {
        return transactions.call(() -> {
            Optional<Delivery> changed = sql.first(SELECT + "WHERE id = ? FOR UPDATE", Deliveries::read, id)
                    .map(change);
            changed.ifPresent(delivery -> sql.update(
                    "UPDATE webhook_deliveries SET status = ?, failures = ?, attempts = ? WHERE id = ?",
                    delivery.status().name(),
                    delivery.failures(),
                    Json.write(delivery.attempts()),
                    id));
            return changed;
        });
    }

    public Optional<Delivery> find(UUID id) {
        return sql.first(SELECT + "WHERE id = ?", Deliveries::read, id);
    }

    /** Newest first. The row comparisons keep the planner on the filter's index. */
    public List<Delivery> before(Delivery.@Nullable Status status, @Nullable OrderId order, UUID before, int rows) {
        String wanted = status == null ? null : status.name();
        if (order != null) {
            return sql.query(SELECT + """
                    WHERE (order_id, id) < (?, ?) AND order_id >= ? AND status = coalesce(?, status)
                    ORDER BY order_id DESC, id DESC LIMIT ?
                    """, Deliveries::read, order.value(), before, order.value(), wanted, rows);
        }
        if (wanted != null) {
            return sql.query(
                    SELECT + "WHERE (status, id) < (?, ?) AND status >= ? ORDER BY status DESC, id DESC LIMIT ?",
                    Deliveries::read,
                    wanted,
                    before,
                    wanted,
                    rows);
        }
        return sql.query(SELECT + "WHERE id < ? ORDER BY id DESC LIMIT ?", Deliveries::read, before, rows);
    }

    public long failed() {
        return sql.first("SELECT count(*) FROM webhook_deliveries WHERE status = 'FAILED'", Row::int64)
                .orElseThrow();
    }

    /** Deletes some of those whose ids are below this one, and says how many. Their jobs then find nothing to do. */
    public int purgeBelow(UUID id, int most) {
        return sql.update("""
                DELETE FROM webhook_deliveries WHERE id IN (
                  SELECT id FROM webhook_deliveries WHERE id < ? ORDER BY id LIMIT ? FOR UPDATE SKIP LOCKED)
                """, id, most);
    }

    private static Delivery read(Row row) throws SQLException {
        return new Delivery(
                row.uuid(),
                row.uuid(),
                new OrderId(row.uuid()),
                row.text(),
                row.text(),
                row.text(),
                row.instant(),
                Delivery.Status.valueOf(row.text()),
                row.int32(),
                List.of(Json.read(row.text(), Delivery.Attempt[].class)));
    }
}
