package dev.checkstand.payment.domain;

import dev.checkstand.events.CustomerId;
import dev.checkstand.events.Money;
import dev.checkstand.events.OrderState;
import java.util.Currency;
import org.jspecify.annotations.Nullable;

/** What the latest version of an order asks of its payment. */
public record Terms(
        int version, @Nullable CustomerId customerId, Currency currency, long total, long owed, boolean calledOff) {

    /** The customer is learnt once: after an erasure, the order no longer names them, and this names their wallet. */
    static Terms of(OrderState order, @Nullable Terms earlier) {
        return new Terms(
                order.version(),
                earlier == null ? order.customerId() : earlier.customerId(),
                order.currency(),
                order.total(),
                order.owed(),
                order.status().calledOff());
    }

    Money money(long amount) {
        return new Money(currency, amount);
    }
}
