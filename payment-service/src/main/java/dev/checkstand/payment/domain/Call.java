package dev.checkstand.payment.domain;

import dev.checkstand.events.Money;
import dev.checkstand.events.OrderId;
import dev.checkstand.events.Tender;
import org.jspecify.annotations.Nullable;

/**
 * One request to the provider. It is stored, as an {@link Attempts.Attempt}, before it is made.
 *
 * @param number counts this payment's calls
 * @param key the idempotency key, for the kinds that could otherwise have an effect twice
 * @param money the total, or for a refund its amount
 * @param refund for a refund, its number, which the provider must keep with it
 */
public record Call(
        int number,
        Kind kind,
        @Nullable String key,
        OrderId orderId,
        @Nullable String reference,
        Tender tender,
        Money money,
        int refund) {

    public enum Kind {
        /** Sets a payment up without charging, so that its reference can be stored before any money moves. */
        OPEN,
        CONFIRM,
        LOOK,
        CANCEL,
        REFUND
    }
}
