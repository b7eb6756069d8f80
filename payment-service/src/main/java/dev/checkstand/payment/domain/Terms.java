package dev.checkstand.payment.domain;

import dev.checkstand.events.CustomerId;
import dev.checkstand.events.Money;
import dev.checkstand.events.OrderState;
import java.util.Currency;
import org.jspecify.annotations.Nullable;

/** What the latest version of an order asks of its payment. */
public record Terms(
        int version, @Nullable CustomerId customerId, Currency currency, long total, long owed, boolean calledOff) {

    static Terms of(OrderState order) {
        return new Terms(
                order.version(),
                order.customerId(),
                order.currency(),
                order.total(),
                order.owed(),
                order.status().calledOff());
    }

    Money money(long amount) {
        return new Money(currency, amount);
    }
}
