package dev.checkstand.inventory.domain;

import dev.checkstand.events.Item;
import dev.checkstand.events.OrderEvent;
import dev.checkstand.events.OrderId;
import dev.checkstand.events.OrderState;
import dev.checkstand.events.OrderStatus;
import dev.checkstand.events.Sku;
import dev.checkstand.events.StockEvent;
import dev.checkstand.events.Tender;
import java.time.Instant;
import java.util.Currency;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** The inventory service without its database. */
final class Warehouse {
    static final Sku MUG = new Sku("MUG");
    static final Sku LAMP = new Sku("LAMP");

    final Shelves shelves = new Shelves(List.of());
    final Map<OrderId, Reservation> reservations = new HashMap<>();

    static OrderId order(int number) {
        return new OrderId(new UUID(0, number));
    }

    static OrderState state(int order, int version, OrderStatus status, Item... items) {
        return new OrderState(
                order(order),
                version,
                status,
                null,
                null,
                Currency.getInstance("GBP"),
                0,
                0,
                Tender.WALLET,
                Instant.EPOCH,
                Instant.EPOCH,
                List.of(items),
                null);
    }

    static Item holding(long units, Sku sku) {
        return new Item(sku, units, 0, 0);
    }

    Warehouse stocked(long units, Sku sku) {
        shelves.move(new Correction("sam", null, true).adjust(shelves.levelOrEmpty(sku), units));
        return this;
    }

    List<StockEvent> hears(OrderEvent event) {
        var decision = ReservationSaga.decide(reservations.get(event.orderId()), event, shelves::level);
        reservations.put(event.orderId(), decision.reservation());
        decision.movements().forEach(shelves::move);
        return decision.events();
    }

    StockLevel level(Sku sku) {
        return shelves.levelOrEmpty(sku);
    }
}
