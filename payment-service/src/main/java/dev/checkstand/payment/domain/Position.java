package dev.checkstand.payment.domain;

import dev.checkstand.events.PaymentState;
import dev.checkstand.events.PaymentState.Standing;
import org.jspecify.annotations.Nullable;

/** Where the money stands: a {@link PaymentState} before it has a revision. */
record Position(
        Standing standing,
        long paid,
        long refunded,
        long refundedOutside,
        @Nullable String declineCode,
        @Nullable String sealedSecret) {

    static Position nothingTaken(Standing standing) {
        return new Position(standing, 0, 0, 0, null, null);
    }

    static Position paid(long paid, long refunded) {
        return new Position(Standing.PAID, paid, refunded, 0, null, null);
    }

    static Position declined(String code) {
        return new Position(Standing.DECLINED, 0, 0, 0, code, null);
    }

    Position as(Standing other) {
        return new Position(other, paid, refunded, refundedOutside, declineCode, sealedSecret);
    }

    /** The payment, telling this. If that is news, it has a revision above both its own and {@code floor}. */
    Payment toldOf(Payment payment, int floor) {
        PaymentState told = payment.told();
        if (told != null
                && told.revision() > floor
                && at(payment, told.revision()).equals(told)) {
            return payment;
        }
        return payment.telling(at(payment, Math.max(floor, told == null ? 0 : told.revision()) + 1));
    }

    private PaymentState at(Payment payment, int revision) {
        String reference =
                payment.card() == null ? null : payment.card().evidence().reference();
        return new PaymentState(
                payment.orderId(),
                revision,
                standing,
                paid,
                refunded,
                refundedOutside,
                reference,
                declineCode,
                sealedSecret);
    }
}
