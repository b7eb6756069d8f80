package dev.checkstand.payment.store;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.checkstand.events.CustomerId;
import dev.checkstand.events.OrderId;
import dev.checkstand.kit.db.Row;
import dev.checkstand.kit.db.Sql;
import dev.checkstand.payment.domain.Entry;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Currency;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Reads the ledger. */
@Singleton
public class Entries {
    /** An account: one of the shop's, or {@code WALLET} with its customer. */
    public record Side(String account, @Nullable CustomerId customerId) {}

    public record PastEntry(
            @JsonIgnore long number,
            UUID id,
            Instant at,
            Entry.Kind kind,
            Currency currency,
            long amount,
            Side debit,
            Side credit,
            @Nullable OrderId orderId,
            @Nullable String actor) {}

    private static final String SELECT = """
            SELECT number, id, at, kind, currency, amount,
                   debit, (SELECT customer_id FROM wallets WHERE wallets.id = debit_wallet),
                   credit, (SELECT customer_id FROM wallets WHERE wallets.id = credit_wallet), order_id, actor
            """;

    /** Each branch reads at most a page from its own index, however long the history is. */
    private static final String OF_CUSTOMER = SELECT + """
              FROM (SELECT entry.* FROM wallets, LATERAL (
                      (SELECT * FROM ledger WHERE debit_wallet = wallets.id AND number %1$s ? ORDER BY number %2$s LIMIT ?)
                      UNION ALL
                      (SELECT * FROM ledger WHERE credit_wallet = wallets.id AND number %1$s ? ORDER BY number %2$s LIMIT ?)
                    ) entry WHERE customer_id = ? ORDER BY number %2$s LIMIT ?) page
             ORDER BY number %2$s
            """;

    private final Sql sql;

    Entries(Sql sql) {
        this.sql = sql;
    }

    public List<PastEntry> after(long number, int rows) {
        return sql.query(SELECT + "FROM ledger WHERE number > ? ORDER BY number LIMIT ?", Entries::read, number, rows);
    }

    /** Oldest first. */
    public List<PastEntry> after(CustomerId customer, long number, int rows) {
        return of(OF_CUSTOMER.formatted(">", "ASC"), customer, number, rows);
    }

    /** Newest first. */
    public List<PastEntry> before(CustomerId customer, long number, int rows) {
        return of(OF_CUSTOMER.formatted("<", "DESC"), customer, number, rows);
    }

    public List<PastEntry> refundsOf(OrderId order) {
        return sql.query(
                SELECT + "FROM ledger WHERE order_id = ? AND kind = 'REFUND' ORDER BY number",
                Entries::read,
                order.value());
    }

    private List<PastEntry> of(String query, CustomerId customer, long number, int rows) {
        return sql.query(query, Entries::read, number, rows, number, rows, customer.value(), rows);
    }

    private static PastEntry read(Row row) throws SQLException {
        return new PastEntry(
                row.int64(),
                row.uuid(),
                row.instant(),
                Entry.Kind.valueOf(row.text()),
                Currency.getInstance(row.text()),
                row.int64(),
                new Side(row.text(), row.textOrNull(CustomerId::new)),
                new Side(row.text(), row.textOrNull(CustomerId::new)),
                row.textOrNull(OrderId::valueOf),
                row.textOrNull());
    }
}
