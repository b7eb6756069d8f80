package dev.checkstand.payment.saga;

import dev.checkstand.events.Event;
import dev.checkstand.events.OrderEvent;
import dev.checkstand.events.OrderEvent.OrderAmended;
import dev.checkstand.events.OrderEvent.OrderCancelled;
import dev.checkstand.events.OrderEvent.OrderPlaced;
import dev.checkstand.events.OrderEvent.OrderRejected;
import dev.checkstand.events.OrderEvent.OrderRestated;
import dev.checkstand.events.StockEvent.StockReserved;
import dev.checkstand.kit.inbox.EventHandler;
import dev.checkstand.kit.inbox.Received;
import dev.checkstand.payment.domain.Input;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Set;

/** Hands the other services' events to the {@link Cashier}. */
@Singleton
class SagaEvents implements EventHandler<Event> {
    private final Cashier cashier;

    SagaEvents(Cashier cashier) {
        this.cashier = cashier;
    }

    @Override
    public Set<Class<? extends Event>> types() {
        return Set.of(
                OrderPlaced.class,
                OrderRejected.class,
                OrderCancelled.class,
                OrderAmended.class,
                OrderRestated.class,
                StockReserved.class);
    }

    @Override
    public void handle(List<Received<Event>> received) {
        cashier.apply(received.stream()
                .map(Received::event)
                .map(event -> new Cashier.Addressed(event.orderId(), input(event)))
                .toList());
    }

    /** Neither moves money without the other. */
    @Override
    public boolean canWait(Event event) {
        return event instanceof OrderPlaced || event instanceof StockReserved;
    }

    private static Input input(Event event) {
        return event instanceof OrderEvent about
                ? new Input.OrderSeen(about.order(), event instanceof OrderRestated)
                : new Input.StockHeld();
    }
}
