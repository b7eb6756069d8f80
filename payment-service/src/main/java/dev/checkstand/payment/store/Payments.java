package dev.checkstand.payment.store;

import dev.checkstand.events.OrderId;
import dev.checkstand.events.PaymentState.Standing;
import dev.checkstand.kit.db.Columns;
import dev.checkstand.kit.db.Locked;
import dev.checkstand.kit.db.Sql;
import dev.checkstand.payment.domain.Concern;
import dev.checkstand.payment.domain.Payment;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** The payments table. */
@Singleton
public class Payments {
    public record Attention(long payments, long failedRefunds) {}

    private static final String COLUMNS = """
            order_id, order_version, customer_id, currency, total, owed, called_off, reserved,
            revision, standing, paid, refunded, refunded_outside, card, reference, concerns
            """;
    private static final String SELECT = "SELECT " + COLUMNS + "FROM payments ";
    private static final String ROWS = Columns.rows(
            "uuid, int, text, text, bigint, bigint, boolean, boolean, int, text, bigint, bigint, bigint, text, text, text");
    private static final String INSERT =
            "INSERT INTO payments (" + COLUMNS + ") SELECT * FROM " + ROWS + " AS new ORDER BY 1";
    private static final String UPDATE = """
            UPDATE payments
               SET order_version = new.order_version, customer_id = new.customer_id, currency = new.currency,
                   total = new.total, owed = new.owed, called_off = new.called_off, reserved = new.reserved,
                   revision = new.revision, standing = new.standing, paid = new.paid, refunded = new.refunded,
                   refunded_outside = new.refunded_outside, card = new.card, reference = new.reference,
                   concerns = new.concerns
              FROM %s AS new (%s)
             WHERE payments.order_id = new.order_id
            """.formatted(ROWS, COLUMNS);

    private final Sql sql;

    Payments(Sql sql) {
        this.sql = sql;
    }

    public Locked<OrderId, Payment> lock(Collection<OrderId> orders) {
        return new Locked<>(
                query(
                        "WHERE order_id = ANY(?::uuid[]) ORDER BY order_id FOR UPDATE",
                        Columns.ids(orders, OrderId::value)),
                Payment::orderId);
    }

    public void save(Locked<OrderId, Payment> payments) {
        sql.updateAll(INSERT, PaymentRows.columns(payments.created()));
        sql.updateAll(UPDATE, PaymentRows.columns(payments.changed()));
    }

    public Optional<Payment> find(OrderId order) {
        return query("WHERE order_id = ?", order.value()).stream().findFirst();
    }

    public Optional<Payment> findByReference(String reference) {
        return query("WHERE reference = ?", reference).stream().findFirst();
    }

    public List<Payment> after(UUID after, int rows) {
        return page("currency IS NOT NULL", after, rows);
    }

    public List<Payment> after(Standing standing, UUID after, int rows) {
        // Nearly all payments are paid, so those need no index of their own.
        return page(
                standing == Standing.PAID ? "standing = 'PAID'" : "unpaid_standing = '" + standing + "'", after, rows);
    }

    public List<Payment> needingAnOperator(UUID after, int rows) {
        return page("needs_operator", after, rows);
    }

    public List<Payment> having(Concern concern, UUID after, int rows) {
        return page("needs_operator AND '" + concern + "' = ANY(string_to_array(concerns, ','))", after, rows);
    }

    public Attention attention() {
        return sql.first("""
                        SELECT count(*), count(*) FILTER (WHERE concerns LIKE '%REFUND_FAILED%')
                          FROM payments WHERE needs_operator
                        """, row -> new Attention(row.int64(), row.int64())).orElseThrow();
    }

    private List<Payment> page(String condition, UUID after, int rows) {
        return query("WHERE " + condition + " AND order_id > ? ORDER BY order_id LIMIT ?", after, rows);
    }

    private List<Payment> query(String clauses, Object... parameters) {
        return sql.query(SELECT + clauses, PaymentRows::read, parameters);
    }
}
