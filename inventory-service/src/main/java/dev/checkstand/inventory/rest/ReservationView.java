package dev.checkstand.inventory.rest;

import dev.checkstand.events.OrderId;
import dev.checkstand.events.Shortage;
import dev.checkstand.events.Sku;
import dev.checkstand.inventory.domain.Reservation;
import java.util.List;

/** A {@link Reservation} as callers see it, with every figure spelled out. */
public record ReservationView(
        OrderId orderId, int orderVersion, Reservation.Status status, List<Units> items, List<Shortage> shortages) {
    public record Units(Sku sku, long held, long shipped, long restocked) {}

    static ReservationView of(Reservation reservation) {
        return new ReservationView(
                reservation.orderId(),
                reservation.orderVersion(),
                reservation.status(),
                reservation.items().stream()
                        .map(item -> new Units(item.sku(), item.held(), item.shipped(), item.restocked()))
                        .toList(),
                reservation.shortages());
    }
}
