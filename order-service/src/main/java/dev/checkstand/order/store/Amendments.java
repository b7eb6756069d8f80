package dev.checkstand.order.store;

import static java.util.Objects.requireNonNull;

import dev.checkstand.events.OrderId;
import dev.checkstand.kit.db.Columns;
import dev.checkstand.kit.db.Sql;
import dev.checkstand.kit.json.Json;
import dev.checkstand.order.domain.Amendment;
import dev.checkstand.order.domain.Decision;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Shipments, line cancellations, returns and refunds, as they were accepted. */
@Singleton
public class Amendments {
    private static final String SELECT = "SELECT amendment FROM amendments WHERE order_id = ? AND kind = ? AND ";

    private final Sql sql;

    Amendments(Sql sql) {
        this.sql = sql;
    }

    public void append(List<Decision> decisions) {
        sql.updateAll(
                "INSERT INTO amendments SELECT * FROM unnest(?::uuid[], ?::text[], ?::uuid[], ?::text[])",
                Columns.of(decisions.stream()
                                .filter(decision -> decision.amendment() != null)
                                .toList())
                        .text(decision -> decision.order().id())
                        .text(decision -> accepted(decision).kind())
                        .text(decision -> accepted(decision).id())
                        .text(decision -> Json.write(accepted(decision))));
    }

    /** The one change that an amendment ever sees. */
    public void eraseRemarks(List<OrderId> orders) {
        sql.updateAll("""
                UPDATE amendments SET amendment = jsonb_set(amendment::jsonb, '{remarks}', '{}')::text
                 WHERE order_id = ANY(?::uuid[])
                """, Columns.of(orders).text(order -> order));
    }

    public Optional<Amendment> find(OrderId order, Amendment.Kind kind, UUID id) {
        return sql.first(
                SELECT + "id = ?", row -> Json.read(row.text(), Amendment.class), order.value(), kind.name(), id);
    }

    public List<Amendment> after(OrderId order, Amendment.Kind kind, UUID after, int rows) {
        return sql.query(
                SELECT + "id > ? ORDER BY id LIMIT ?",
                row -> Json.read(row.text(), Amendment.class),
                order.value(),
                kind.name(),
                after,
                rows);
    }

    private static Amendment accepted(Decision decision) {
        return requireNonNull(decision.amendment());
    }
}
