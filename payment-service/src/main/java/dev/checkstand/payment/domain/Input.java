package dev.checkstand.payment.domain;

import dev.checkstand.events.OrderState;

/** Everything that can happen to a payment. */
public sealed interface Input {
    /** A version of the order. If it is restated, the order service is missing an answer. */
    record OrderSeen(OrderState order, boolean restated) implements Input {}

    record StockHeld() implements Input {}
}
