package dev.checkstand.payment.store;

import dev.checkstand.events.CustomerId;
import dev.checkstand.kit.db.Row;
import dev.checkstand.kit.db.Sql;
import dev.checkstand.payment.domain.Account;
import dev.checkstand.payment.domain.Balance;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.util.Currency;
import java.util.List;
import java.util.UUID;

/** Reads wallets. */
@Singleton
public class Wallets implements PanacheRepositoryBase<WalletRow, UUID> {
    private final Sql sql;

    Wallets(Sql sql) {
        this.sql = sql;
    }

    public List<Balance> of(CustomerId customer) {
        return list("customerId = ?1 order by currency", customer.value()).stream()
                .map(WalletRow::toBalance)
                .toList();
    }

    /** Every balance of the next so many customers. */
    public List<Balance> after(String customer, int customers) {
        return sql.query("""
                SELECT customer_id, currency, balance, entries
                  FROM (SELECT DISTINCT customer_id FROM wallets WHERE customer_id > ? ORDER BY customer_id LIMIT ?) page,
                       LATERAL (SELECT currency, balance, entries FROM wallets
                                 WHERE customer_id = page.customer_id ORDER BY currency) wallet
                 ORDER BY customer_id, currency
                """, Wallets::read, customer, customers);
    }

    static Balance read(Row row) throws SQLException {
        return new Balance(
                new Account.Wallet(new CustomerId(row.text()), Currency.getInstance(row.text())),
                row.int64(),
                row.int64());
    }
}
