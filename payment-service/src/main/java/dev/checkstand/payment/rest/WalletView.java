package dev.checkstand.payment.rest;

import dev.checkstand.events.CustomerId;
import dev.checkstand.payment.domain.Balance;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A customer's store credit, by currency.
 *
 * @param entries how many of the wallet's entries in each currency, from its first, add up to that balance
 */
public record WalletView(CustomerId customerId, Map<String, Long> balances, Map<String, Long> entries) {
    static WalletView of(CustomerId customer, List<Balance> held) {
        Map<String, Long> balances = new TreeMap<>();
        Map<String, Long> entries = new TreeMap<>();
        for (Balance balance : held) {
            balances.put(balance.wallet().currency().getCurrencyCode(), balance.amount());
            entries.put(balance.wallet().currency().getCurrencyCode(), balance.entries());
        }
        return new WalletView(customer, balances, entries);
    }
}
