package dev.checkstand.payment.domain;

import dev.checkstand.events.Money;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The wallets that a batch has locked and the entries that it posts, so that a hot wallet is written once. */
public final class Books {
    /** Why a person's entry cannot be posted. */
    public enum Obstacle {
        INSUFFICIENT_FUNDS,
        BALANCE_TOO_LARGE
    }

    private final Map<Account.Wallet, Balance> balances = new HashMap<>();
    private final List<Entry> entries = new ArrayList<>();

    public Books(Collection<Balance> opening) {
        opening.forEach(balance -> balances.put(balance.wallet(), balance));
    }

    public long available(Account.Wallet wallet) {
        return balance(wallet).amount();
    }

    public Balance balance(Account.Wallet wallet) {
        Balance balance = balances.get(wallet);
        return balance != null ? balance : new Balance(wallet, 0, 0);
    }

    public Optional<Obstacle> obstacleTo(Entry entry) {
        long amount = entry.money().amount();
        if (entry.debit() instanceof Account.Wallet from && available(from) < amount) {
            return Optional.of(Obstacle.INSUFFICIENT_FUNDS);
        }
        if (entry.credit() instanceof Account.Wallet to && available(to) > Money.MAX - amount) {
            return Optional.of(Obstacle.BALANCE_TOO_LARGE);
        }
        return Optional.empty();
    }

    public void post(Entry entry) {
        if (entry.debit() instanceof Account.Wallet from) {
            balances.put(from, balance(from).plus(-entry.money().amount()));
        }
        if (entry.credit() instanceof Account.Wallet to) {
            balances.put(to, balance(to).plus(entry.money().amount()));
        }
        entries.add(entry);
    }

    public List<Entry> entries() {
        return Collections.unmodifiableList(entries);
    }
}
