package dev.checkstand.events;

import java.util.Currency;

/** An amount in its currency's ISO 4217 minor unit. */
public record Money(Currency currency, long amount) {
    /** The largest amount, total or balance: 2^53 - 1, which every JSON parser reads exactly. */
    public static final long MAX = (1L << 53) - 1;

    public Money {
        if (amount < 0 || amount > MAX) {
            throw new IllegalArgumentException("must be between 0 and " + MAX);
        }
    }
}
