package dev.checkstand.payment.store;

import dev.checkstand.events.CustomerId;
import dev.checkstand.payment.domain.Account;
import dev.checkstand.payment.domain.Balance;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.Currency;
import java.util.UUID;
import org.hibernate.annotations.Immutable;

/** For reading only: {@link Ledger} is the write path. */
@Entity
@Immutable
@Table(name = "wallets")
class WalletRow {
    @Id
    UUID id;

    String customerId;
    String currency;
    long balance;
    long entries;

    Balance toBalance() {
        return new Balance(
                new Account.Wallet(new CustomerId(customerId), Currency.getInstance(currency)), balance, entries);
    }
}
