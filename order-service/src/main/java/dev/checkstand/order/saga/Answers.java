package dev.checkstand.order.saga;

import dev.checkstand.events.Event;
import dev.checkstand.events.PaymentEvent;
import dev.checkstand.events.StockEvent;
import dev.checkstand.kit.inbox.EventHandler;
import dev.checkstand.kit.inbox.Received;
import dev.checkstand.kit.problem.Outcome;
import dev.checkstand.order.domain.Input;
import dev.checkstand.order.saga.Transitions.Addressed;
import dev.checkstand.order.store.Orders;
import jakarta.inject.Singleton;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Hears everything that inventory and payment say. */
@Singleton
class Answers implements EventHandler<Event> {
    private final Transitions transitions;
    private final Orders orders;

    Answers(Transitions transitions, Orders orders) {
        this.orders = orders;
        this.transitions = transitions;
    }

    @Override
    public Set<Class<? extends Event>> types() {
        return Stream.of(StockEvent.class, PaymentEvent.class)
                .flatMap(family -> Arrays.stream(family.getPermittedSubclasses()))
                .map(type -> type.asSubclass(Event.class))
                .collect(Collectors.toSet());
    }

    @Override
    public void handle(List<Received<Event>> events) {
        // An answer about an order that is not here means that a restore lost it. An operator must see that.
        transitions.apply(events.stream().map(Answers::input).toList()).forEach(Outcome::orRaise);
    }

    /** Held stock settles nothing until the payment's outcome is in, unless there is nothing to pay. */
    @Override
    public boolean canWait(Event event) {
        return event instanceof StockEvent.StockReserved && !orders.isKnownToBeFree(event.orderId());
    }

    private static Addressed input(Received<Event> received) {
        Event event = received.event();
        return new Addressed(
                event.orderId(),
                event instanceof StockEvent stock
                        ? new Input.StockHeard(stock, received.time())
                        : new Input.PaymentHeard((PaymentEvent) event, received.time()));
    }
}
