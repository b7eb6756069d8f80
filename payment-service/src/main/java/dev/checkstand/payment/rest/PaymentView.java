package dev.checkstand.payment.rest;

import static java.util.Objects.requireNonNull;

import dev.checkstand.events.OrderId;
import dev.checkstand.events.PaymentState;
import dev.checkstand.events.PaymentState.Standing;
import dev.checkstand.payment.domain.Payment;
import dev.checkstand.payment.domain.Terms;
import org.jspecify.annotations.Nullable;

public record PaymentView(
        OrderId orderId,
        @Nullable Standing standing,
        int orderVersion,
        long total,
        long owed,
        long paid,
        long refunded,
        long refundedOutside) {
    static PaymentView of(Payment payment) {
        Terms terms = requireNonNull(payment.terms());
        PaymentState told = payment.told();
        return new PaymentView(
                payment.orderId(),
                told == null ? null : told.standing(),
                terms.version(),
                terms.total(),
                terms.owed(),
                told == null ? 0 : told.paid(),
                told == null ? 0 : told.refunded(),
                told == null ? 0 : told.refundedOutside());
    }
}
