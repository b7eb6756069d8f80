package dev.checkstand.console.wallets;

import java.time.Instant;
import java.util.Currency;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A customer's store credit. */
public record Wallet(String customerId, Map<Currency, Long> balances) {
    public record Balance(Currency currency, long amount) {}

    public record Side(@Nullable String customerId) {}

    /** A ledger entry. It takes from its debit side. */
    public record Entry(
            Instant at,
            String kind,
            Currency currency,
            long amount,
            Side debit,
            Side credit,
            @Nullable String orderId,
            @Nullable String actor) {}

    public List<Balance> held() {
        return balances.entrySet().stream()
                .map(held -> new Balance(held.getKey(), held.getValue()))
                .toList();
    }

    /** What a form offers first. */
    public String usualCurrency() {
        return balances.size() == 1 ? held().get(0).currency().getCurrencyCode() : "";
    }

    public boolean gains(Entry entry) {
        return customerId.equals(entry.credit().customerId());
    }

    /** The other wallet of a transfer. */
    public @Nullable String counterpart(Entry entry) {
        return (gains(entry) ? entry.debit() : entry.credit()).customerId();
    }
}
