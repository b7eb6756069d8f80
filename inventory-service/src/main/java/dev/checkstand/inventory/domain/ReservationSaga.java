package dev.checkstand.inventory.domain;

import dev.checkstand.events.Item;
import dev.checkstand.events.OrderEvent;
import dev.checkstand.events.OrderEvent.OrderAmended;
import dev.checkstand.events.OrderEvent.OrderRestated;
import dev.checkstand.events.OrderState;
import dev.checkstand.events.Shortage;
import dev.checkstand.events.Sku;
import dev.checkstand.events.StockEvent;
import dev.checkstand.events.StockEvent.StockUpdated;
import dev.checkstand.inventory.domain.Movement.Kind;
import dev.checkstand.inventory.domain.Reservation.Status;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The saga from inventory's side: a pure function of a reservation, an order event and the stock. */
public final class ReservationSaga {
    public record Decision(Reservation reservation, List<Movement> movements, List<StockEvent> events) {}

    private ReservationSaga() {}

    /** The reservation is null for an order not seen before, which a cancellation can be too. */
    public static Decision decide(
            @Nullable Reservation reservation, OrderEvent event, Function<Sku, Optional<StockLevel>> stock) {
        OrderState order = event.order();
        if (reservation != null && !isNews(reservation, order)) {
            return new Decision(
                    reservation, List.of(), event instanceof OrderRestated ? List.of(reservation.answer()) : List.of());
        }
        List<Item> applied = reservation == null ? List.of() : reservation.items();
        return switch (order.status()) {
            case PENDING -> holdAllOrNone(order, applied, stock);
            // The order was told that its stock is held. If a restored backup has forgotten that, it holds again.
            case ACTION_REQUIRED, NEEDS_REVIEW, CONFIRMED, FULFILLED -> follow(event, applied, Status.RESERVED);
            case REJECTED, CANCELLED -> follow(event, applied, Status.RELEASED);
        };
    }

    public static boolean isNews(@Nullable Reservation reservation, OrderState order) {
        return reservation == null || order.version() > reservation.orderVersion();
    }

    private static Decision holdAllOrNone(
            OrderState order, List<Item> applied, Function<Sku, Optional<StockLevel>> stock) {
        List<Movement> holds = movements(order, applied, false);
        List<Shortage> shortages = new ArrayList<>();
        for (Movement hold : holds) {
            Optional<StockLevel> level = stock.apply(hold.sku());
            long available = Math.max(0, level.map(StockLevel::available).orElse(0L));
            if (available < hold.reservedDelta()) {
                shortages.add(new Shortage(hold.sku(), hold.reservedDelta(), available, level.isPresent()));
            }
        }
        boolean enough = shortages.isEmpty();
        var reservation = new Reservation(
                order.orderId(),
                order.version(),
                enough ? Status.RESERVED : Status.REJECTED,
                enough ? order.items() : applied,
                shortages);
        return new Decision(reservation, enough ? holds : List.of(), List.of(reservation.answer()));
    }

    private static Decision follow(OrderEvent event, List<Item> applied, Status status) {
        OrderState order = event.order();
        var reservation = new Reservation(order.orderId(), order.version(), status, order.items(), List.of());
        StockEvent answer = event instanceof OrderAmended
                ? new StockUpdated(order.orderId(), order.version())
                : reservation.answer();
        return new Decision(reservation, movements(order, applied, true), List.of(answer));
    }

    /** The difference between an order's totals and those applied. Every version of an order lists the same SKUs. */
    private static List<Movement> movements(OrderState order, List<Item> applied, boolean decided) {
        Map<Sku, Item> before = new HashMap<>();
        applied.forEach(item -> before.put(item.sku(), item));
        List<Movement> movements = new ArrayList<>();
        for (Item now : order.items()) {
            Sku sku = now.sku();
            Item was = before.getOrDefault(sku, new Item(sku, 0, 0, 0));
            long shipped = now.shipped() - was.shipped();
            long held = now.held() - was.held() + shipped;
            long restocked = now.restocked() - was.restocked();
            if (held != 0) {
                Kind kind = held > 0 ? Kind.RESERVED : Kind.RELEASED;
                movements.add(new Movement(sku, kind, 0, held, order.orderId(), null, null, decided));
            }
            if (shipped != 0) {
                movements.add(
                        new Movement(sku, Kind.SHIPPED, -shipped, -shipped, order.orderId(), null, null, decided));
            }
            if (restocked != 0) {
                movements.add(new Movement(sku, Kind.RESTOCKED, restocked, 0, order.orderId(), null, null, decided));
            }
        }
        return movements;
    }
}
