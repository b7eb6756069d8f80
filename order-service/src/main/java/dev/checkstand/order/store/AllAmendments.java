package dev.checkstand.order.store;

import dev.checkstand.kit.Ids;
import dev.checkstand.kit.db.Columns;
import dev.checkstand.kit.db.Sql;
import dev.checkstand.kit.json.Json;
import dev.checkstand.kit.paging.Sized;
import dev.checkstand.order.domain.Amendment;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;

/** Reads the amendments of all orders, in the order of their orders' ids. */
@Singleton
public class AllAmendments {
    /** An amendment's place in that list. */
    public record Place(UUID order, String kind, UUID id) {
        /** An order's id alone stands for the place after all of its amendments. */
        public static Place parse(String text) {
            String[] parts = text.split(",", -1);
            UUID order = UUID.fromString(parts[0]);
            return parts.length == 1
                    ? new Place(order, Amendment.Kind.SHIPMENT.name(), Ids.LAST)
                    : new Place(order, Amendment.Kind.valueOf(parts[1]).name(), UUID.fromString(parts[2]));
        }

        @Override
        public String toString() {
            return order + "," + kind + "," + id;
        }
    }

    /** What an amendment did to its order's figures. */
    public record Effect(UUID orderId, UUID id, Amendment.Kind kind, List<Amendment.Units> lines, long refund) {}

    private final Sql sql;

    AllAmendments(Sql sql) {
        this.sql = sql;
    }

    public List<Sized<Place>> after(Place after, int rows) {
        return sql.query(
                """
                SELECT order_id, kind, id, octet_length(amendment) FROM amendments
                WHERE (order_id, kind, id) > (?, ?, ?) ORDER BY order_id, kind, id LIMIT ?
                """,
                row -> new Sized<>(new Place(row.uuid(), row.text(), row.uuid()), row.int32()),
                after.order(),
                after.kind(),
                after.id(),
                rows);
    }

    public List<Effect> at(List<Place> places) {
        return sql.query(
                """
                SELECT order_id, amendment
                FROM unnest(?::uuid[], ?::text[], ?::uuid[]) AS wanted (order_id, kind, id), LATERAL (
                    SELECT amendment FROM amendments a
                    WHERE (a.order_id, a.kind, a.id) = (wanted.order_id, wanted.kind, wanted.id) LIMIT 1) found
                """,
                row -> effect(row.uuid(), Json.read(row.text(), Amendment.class)),
                Columns.of(places)
                        .text(Place::order)
                        .text(Place::kind)
                        .text(Place::id)
                        .arrays());
    }

    private static Effect effect(UUID order, Amendment amendment) {
        return new Effect(order, amendment.id(), amendment.kind(), amendment.lines(), amendment.refund());
    }
}
