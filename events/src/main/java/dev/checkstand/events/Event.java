package dev.checkstand.events;

/** A fact about one order, published by the service that owns that fact. */
public sealed interface Event permits OrderEvent, StockEvent, PaymentEvent {
    OrderId orderId();
}
