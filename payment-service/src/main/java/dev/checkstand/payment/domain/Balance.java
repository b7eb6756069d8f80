package dev.checkstand.payment.domain;

/**
 * A wallet's running total.
 *
 * @param entries how many of the wallet's entries, from its first, add up to the amount
 */
public record Balance(Account.Wallet wallet, long amount, long entries) {
    Balance plus(long change) {
        return new Balance(wallet, Math.addExact(amount, change), entries + 1);
    }
}
