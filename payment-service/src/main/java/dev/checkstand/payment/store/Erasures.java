package dev.checkstand.payment.store;

import dev.checkstand.events.CustomerId;
import dev.checkstand.kit.Ids;
import dev.checkstand.kit.db.Row;
import dev.checkstand.kit.db.Sql;
import dev.checkstand.kit.db.Transactions;
import dev.checkstand.kit.problem.Problem;
import jakarta.inject.Singleton;
import java.util.List;

/** Gives a customer's wallets and payments a name that means nothing. No amount changes, and the ledger is untouched. */
@Singleton
public class Erasures {
    public record Erased(int wallets, int payments) {}

    private final Sql sql;
    private final Transactions transactions;

    Erasures(Sql sql, Transactions transactions) {
        this.sql = sql;
        this.transactions = transactions;
    }

    /** Payments before wallets, as every other transaction locks them. */
    public Erased erase(CustomerId customer) {
        String nobody = "erased-" + Ids.next();
        return transactions.call(() -> {
            int payments = sql.update("""
                    UPDATE payments
                       SET customer_id = ?,
                           card = (card::jsonb #- '{card,tender,customer}' #- '{card,tender,returnUrl}')::text
                     WHERE order_id IN (SELECT order_id FROM payments WHERE customer_id = ? ORDER BY order_id FOR UPDATE)
                    """, nobody, customer.value());
            List<Long> balances = sql.query(
                    "UPDATE wallets SET customer_id = ? WHERE customer_id = ? RETURNING balance",
                    Row::int64,
                    nobody,
                    customer.value());
            if (balances.stream().anyMatch(balance -> balance > 0)) {
                throw Problem.conflict("WALLET_NOT_EMPTY", "The customer has store credit. Withdraw it first")
                        .raise();
            }
            return new Erased(balances.size(), payments);
        });
    }
}
