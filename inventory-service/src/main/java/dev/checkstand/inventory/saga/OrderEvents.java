package dev.checkstand.inventory.saga;

import dev.checkstand.events.Item;
import dev.checkstand.events.OrderEvent;
import dev.checkstand.events.OrderEvent.OrderAmended;
import dev.checkstand.events.OrderEvent.OrderCancelled;
import dev.checkstand.events.OrderEvent.OrderPlaced;
import dev.checkstand.events.OrderEvent.OrderRejected;
import dev.checkstand.events.OrderEvent.OrderRestated;
import dev.checkstand.events.OrderId;
import dev.checkstand.events.Sku;
import dev.checkstand.events.StockEvent;
import dev.checkstand.inventory.domain.Reservation;
import dev.checkstand.inventory.domain.ReservationSaga;
import dev.checkstand.inventory.domain.ReservationSaga.Decision;
import dev.checkstand.inventory.domain.Shelves;
import dev.checkstand.inventory.store.Reservations;
import dev.checkstand.inventory.store.Stock;
import dev.checkstand.kit.db.Locked;
import dev.checkstand.kit.db.Transactions;
import dev.checkstand.kit.inbox.EventHandler;
import dev.checkstand.kit.inbox.Received;
import dev.checkstand.kit.outbox.Outbox;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Runs a batch of order events through the {@link ReservationSaga}: lock, decide in memory, write once. */
@Singleton
class OrderEvents implements EventHandler<OrderEvent> {
    private final Reservations reservations;
    private final Stock stock;
    private final Outbox outbox;
    private final Transactions transactions;

    OrderEvents(Reservations reservations, Stock stock, Outbox outbox, Transactions transactions) {
        this.transactions = transactions;
        this.reservations = reservations;
        this.stock = stock;
        this.outbox = outbox;
    }

    @Override
    public Set<Class<? extends OrderEvent>> types() {
        return Set.of(
                OrderPlaced.class, OrderRejected.class, OrderCancelled.class, OrderAmended.class, OrderRestated.class);
    }

    @Override
    public void handle(List<Received<OrderEvent>> received) {
        List<OrderEvent> events = received.stream().map(Received::event).toList();
        Locked<OrderId, Reservation> locked =
                reservations.lock(events.stream().map(OrderEvent::orderId).toList());
        Shelves shelves = stock.lock(skusAtStake(events, locked));

        List<StockEvent> answers = new ArrayList<>();
        for (OrderEvent event : events) {
            Decision decision = ReservationSaga.decide(locked.get(event.orderId()), event, shelves::level);
            locked.put(decision.reservation());
            decision.movements().forEach(shelves::move);
            answers.addAll(decision.events());
        }

        transactions.callGathering(() -> {
            reservations.save(locked);
            stock.save(shelves);
            outbox.publish(answers, StockEvent::orderId);
            return true;
        });
    }

    private static Set<Sku> skusAtStake(List<OrderEvent> events, Locked<OrderId, Reservation> locked) {
        Set<Sku> skus = new HashSet<>();
        for (OrderEvent event : events) {
            if (ReservationSaga.isNews(locked.get(event.orderId()), event.order())) {
                event.order().items().stream().map(Item::sku).forEach(skus::add);
            }
        }
        return skus;
    }
}
