package dev.checkstand.audit;

import static dev.checkstand.audit.Finding.Kind.RESERVATION;

import dev.checkstand.audit.Dossier.Item;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An order against what inventory has done for it. */
final class ReservationRules {
    private ReservationRules() {}

    static void check(Dossier.Order order, Dossier.@Nullable Reservation reservation, Rules rules) {
        if (reservation == null) {
            rules.require(false, RESERVATION, "is %s, but has no reservation", order.status());
            return;
        }
        rules.require(
                reservation.orderVersion() <= order.version(),
                RESERVATION,
                "is at version %d, but inventory has seen version %d",
                order.version(),
                reservation.orderVersion());
        rules.require(
                reservation.status().equals("RESERVED") != order.calledOff(),
                RESERVATION,
                "is %s, but its reservation is %s",
                order.status(),
                reservation.status());

        Map<String, Item> excess = new LinkedHashMap<>();
        reservation.items().forEach(item -> excess.merge(item.sku(), item, ReservationRules::sum));
        for (Dossier.Line line : order.lines()) {
            if (line.stocked()) {
                long held = order.calledOff() ? 0 : line.quantity() - line.shipped() - line.cancelled();
                excess.merge(
                        line.sku(),
                        new Item(line.sku(), -held, -line.shipped(), -line.restocked()),
                        ReservationRules::sum);
            }
        }
        for (Item item : excess.values()) {
            if (item.held() != 0 || item.shipped() != 0 || item.restocked() != 0) {
                rules.require(
                        false,
                        RESERVATION,
                        "inventory differs from the order on %s: %+d held, %+d shipped, %+d restocked",
                        item.sku(),
                        item.held(),
                        item.shipped(),
                        item.restocked());
            }
        }
    }

    private static Item sum(Item a, Item b) {
        return new Item(a.sku(), a.held() + b.held(), a.shipped() + b.shipped(), a.restocked() + b.restocked());
    }
}
