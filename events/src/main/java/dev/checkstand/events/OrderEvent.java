package dev.checkstand.events;

/** What the order service publishes. Each event carries the order's whole state. */
public sealed interface OrderEvent extends Event {
    OrderState order();

    @Override
    default OrderId orderId() {
        return order().orderId();
    }

    record OrderPlaced(OrderState order) implements OrderEvent {}

    /** Paid and held. It changes no figure, so neither participant reads it. */
    record OrderConfirmed(OrderState order) implements OrderEvent {}

    /** The order waits for a person: the customer, or an operator. It changes no figure either. */
    record OrderSuspended(OrderState order) implements OrderEvent {}

    record OrderRejected(OrderState order) implements OrderEvent {}

    record OrderCancelled(OrderState order) implements OrderEvent {}

    /** Units were shipped, given up or returned, or a refund was granted. */
    record OrderAmended(OrderState order) implements OrderEvent {}

    /** An answer is missing. Participants catch up if they are behind, and say again what they have stored. */
    record OrderRestated(OrderState order) implements OrderEvent {}
}
