package dev.checkstand.payment.domain;

import dev.checkstand.events.OrderId;
import dev.checkstand.events.PaymentState;
import dev.checkstand.events.PaymentState.Standing;

/** Where the money stands: a {@link PaymentState} before it has a revision. */
record Position(Standing standing, long paid, long refunded) {
    static Position nothingTaken(Standing standing) {
        return new Position(standing, 0, 0);
    }

    PaymentState at(OrderId orderId, int revision) {
        return new PaymentState(orderId, revision, standing, paid, refunded, 0, null, null, null);
    }
}
