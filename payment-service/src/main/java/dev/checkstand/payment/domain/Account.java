package dev.checkstand.payment.domain;

import dev.checkstand.events.CustomerId;
import java.util.Currency;

/** One side of a ledger entry. Only a wallet keeps a running total: every payment would lock the shop's own. */
public sealed interface Account {
    /** A customer's store credit in one currency. */
    record Wallet(CustomerId customerId, Currency currency) implements Account {}

    enum Shop implements Account {
        /** Where store credit comes from, and goes back to. */
        FUNDING,
        /** What orders have paid, less refunds. */
        SALES,
        /** What the card provider holds for the shop. */
        PROVIDER,
        /** What the card networks have taken back in disputes. */
        DISPUTES,
        /** Refunds that an operator paid out by other means. */
        BY_HAND
    }
}
