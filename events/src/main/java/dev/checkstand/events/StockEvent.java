package dev.checkstand.events;

import java.util.List;

/** What the inventory service publishes: its answer to one version of an order. */
public sealed interface StockEvent extends Event {
    int orderVersion();

    /** Every item is held. */
    record StockReserved(OrderId orderId, int orderVersion) implements StockEvent {}

    /** Nothing is held, because of these shortages. */
    record StockRejected(OrderId orderId, int orderVersion, List<Shortage> shortages) implements StockEvent {}

    /** The stock has followed an amendment. */
    record StockUpdated(OrderId orderId, int orderVersion) implements StockEvent {}

    /** The order is off, and nothing is held for it. */
    record StockReleased(OrderId orderId, int orderVersion) implements StockEvent {}
}
