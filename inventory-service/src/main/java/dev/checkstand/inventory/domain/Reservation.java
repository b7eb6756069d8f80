package dev.checkstand.inventory.domain;

import dev.checkstand.events.Item;
import dev.checkstand.events.OrderId;
import dev.checkstand.events.Shortage;
import dev.checkstand.events.StockEvent;
import dev.checkstand.events.StockEvent.StockRejected;
import dev.checkstand.events.StockEvent.StockReleased;
import dev.checkstand.events.StockEvent.StockReserved;
import java.util.List;

/**
 * What inventory has done for one order. A hold never lapses by itself: only the order service can end it.
 *
 * @param orderVersion the latest version of the order that has been applied
 * @param items the order's totals that the stock now reflects
 * @param shortages why it was rejected
 */
public record Reservation(
        OrderId orderId, int orderVersion, Status status, List<Item> items, List<Shortage> shortages) {

    public enum Status {
        RESERVED,
        REJECTED,
        RELEASED
    }

    public StockEvent answer() {
        return switch (status) {
            case RESERVED -> new StockReserved(orderId, orderVersion);
            case REJECTED -> new StockRejected(orderId, orderVersion, shortages);
            case RELEASED -> new StockReleased(orderId, orderVersion);
        };
    }
}
