package dev.checkstand.payment.domain;

import static java.util.Objects.requireNonNull;

import dev.checkstand.events.CustomerId;
import dev.checkstand.events.Money;
import dev.checkstand.events.OrderId;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One balanced ledger entry. A debit lowers a wallet's balance, and a credit raises it.
 *
 * @param actor the name of the key that made it
 */
public record Entry(
        Kind kind,
        Money money,
        Account debit,
        Account credit,
        @Nullable OrderId orderId,
        @Nullable String actor) {
    public enum Kind {
        DEPOSIT,
        WITHDRAWAL,
        TRANSFER,
        CHARGE,
        REFUND,
        /** A refund failed after it had succeeded. */
        REFUND_RETURNED,
        CHARGEBACK,
        /** The shop won a dispute. */
        CHARGEBACK_RETURNED
    }

    public static Entry deposit(CustomerId to, Money money, String actor) {
        return new Entry(Kind.DEPOSIT, money, Account.Shop.FUNDING, wallet(to, money), null, actor);
    }

    public static Entry withdrawal(CustomerId from, Money money, String actor) {
        return new Entry(Kind.WITHDRAWAL, money, wallet(from, money), Account.Shop.FUNDING, null, actor);
    }

    public static Entry transfer(CustomerId from, CustomerId to, Money money, String actor) {
        return new Entry(Kind.TRANSFER, money, wallet(from, money), wallet(to, money), null, actor);
    }

    static Entry of(Payment payment, Kind kind, long amount, Account debit, Account credit) {
        return new Entry(kind, requireNonNull(payment.terms()).money(amount), debit, credit, payment.orderId(), null);
    }

    /** The wallets that these entries touch. */
    public static Set<Account.Wallet> wallets(Collection<Entry> entries) {
        Set<Account.Wallet> wallets = new HashSet<>();
        for (Entry entry : entries) {
            if (entry.debit() instanceof Account.Wallet wallet) {
                wallets.add(wallet);
            }
            if (entry.credit() instanceof Account.Wallet wallet) {
                wallets.add(wallet);
            }
        }
        return wallets;
    }

    private static Account wallet(CustomerId customer, Money money) {
        return new Account.Wallet(customer, money.currency());
    }
}
