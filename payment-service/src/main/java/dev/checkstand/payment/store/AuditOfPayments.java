package dev.checkstand.payment.store;

import dev.checkstand.kit.db.Sql;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Reads payments beside what the ledger has for them. One statement sees both at the same moment. */
@Singleton
public class AuditOfPayments {
    public record BookedPayment(
            UUID orderId,
            boolean byCard,
            @Nullable String standing,
            long total,
            long paid,
            long refunded,
            long refundedOutside,
            boolean needsOperator,
            Booked booked) {}

    public record Booked(long charged, long refunded) {}

    private final Sql sql;

    AuditOfPayments(Sql sql) {
        this.sql = sql;
    }

    public List<BookedPayment> after(UUID order, int rows) {
        return sql.query(
                """
                SELECT order_id, card IS NOT NULL, standing, total, paid, refunded, refunded_outside, needs_operator,
                       booked.*
                FROM (SELECT * FROM payments WHERE order_id > ? ORDER BY order_id LIMIT ?) payment, LATERAL (
                    SELECT sum(amount) FILTER (WHERE kind = 'CHARGE')::bigint,
                           sum(CASE kind WHEN 'REFUND' THEN amount WHEN 'REFUND_RETURNED' THEN -amount END)::bigint
                    FROM ledger WHERE order_id = payment.order_id) booked
                ORDER BY order_id
                """,
                row -> new BookedPayment(
                        row.uuid(),
                        row.bool(),
                        row.textOrNull(),
                        row.int64(),
                        row.int64(),
                        row.int64(),
                        row.int64(),
                        row.bool(),
                        new Booked(row.int64(), row.int64())),
                order,
                rows);
    }
}
