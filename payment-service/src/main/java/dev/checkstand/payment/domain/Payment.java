package dev.checkstand.payment.domain;

import dev.checkstand.events.OrderId;
import dev.checkstand.events.PaymentState;
import org.jspecify.annotations.Nullable;

/**
 * All that this service knows of one order.
 *
 * @param terms absent until the order itself has been seen: its reservation can come first
 * @param told what the order service was last told
 */
public record Payment(
        OrderId orderId,
        @Nullable Terms terms,
        boolean reserved,
        @Nullable PaymentState told) {
    public static Payment unseen(OrderId orderId) {
        return new Payment(orderId, null, false, null);
    }

    Payment telling(@Nullable PaymentState state) {
        return new Payment(orderId, terms, reserved, state);
    }
}
