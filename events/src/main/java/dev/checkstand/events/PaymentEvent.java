package dev.checkstand.events;

/** What the payment service publishes. Each event carries the payment's whole state. */
public sealed interface PaymentEvent extends Event {
    PaymentState payment();

    @Override
    default OrderId orderId() {
        return payment().orderId();
    }

    /** The event that tells of this state. */
    static PaymentEvent of(PaymentState payment) {
        return switch (payment.standing()) {
            case ACTION_REQUIRED -> new PaymentActionRequired(payment);
            case UNKNOWN, REVERSED -> new PaymentUnresolved(payment);
            case PAID -> payment.refunded() == 0 ? new PaymentSucceeded(payment) : new PaymentRefunded(payment);
            case INSUFFICIENT_FUNDS, DECLINED -> new PaymentDeclined(payment);
            case VOIDED -> new PaymentVoided(payment);
        };
    }

    record PaymentSucceeded(PaymentState payment) implements PaymentEvent {}

    record PaymentDeclined(PaymentState payment) implements PaymentEvent {}

    record PaymentActionRequired(PaymentState payment) implements PaymentEvent {}

    record PaymentUnresolved(PaymentState payment) implements PaymentEvent {}

    record PaymentRefunded(PaymentState payment) implements PaymentEvent {}

    record PaymentVoided(PaymentState payment) implements PaymentEvent {}
}
