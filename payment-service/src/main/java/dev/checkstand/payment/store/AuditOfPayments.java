package dev.checkstand.payment.store;

import dev.checkstand.kit.db.Sql;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;

/** Reads payments beside what the ledger has for them. One statement sees both at the same moment. */
@Singleton
public class AuditOfPayments {
    /** @param ruledOn whether an operator has given a verdict on it, which moves no money and so books nothing */
    public record BookedPayment(
            UUID orderId, long total, long paid, long refunded, long refundedOutside, boolean ruledOn, Booked booked) {}

    public record Booked(long charged, long refunded, long chargedBack) {}

    private final Sql sql;

    AuditOfPayments(Sql sql) {
        this.sql = sql;
    }

    public List<BookedPayment> after(UUID order, int rows) {
        return sql.query(
                """
                SELECT order_id, total, paid, refunded, refunded_outside,
                       card::json #> '{card,verdict}' IS NOT NULL, booked.*
                FROM (SELECT * FROM payments WHERE order_id > ? ORDER BY order_id LIMIT ?) payment, LATERAL (
                    SELECT sum(amount) FILTER (WHERE kind = 'CHARGE')::bigint,
                           sum(CASE kind WHEN 'REFUND' THEN amount WHEN 'REFUND_RETURNED' THEN -amount END)::bigint,
                           sum(CASE kind WHEN 'CHARGEBACK' THEN amount
                                         WHEN 'CHARGEBACK_RETURNED' THEN -amount END)::bigint
                    FROM ledger WHERE order_id = payment.order_id) booked
                ORDER BY order_id
                """,
                row -> new BookedPayment(
                        row.uuid(),
                        row.int64(),
                        row.int64(),
                        row.int64(),
                        row.int64(),
                        row.bool(),
                        new Booked(row.int64(), row.int64(), row.int64())),
                order,
                rows);
    }
}
