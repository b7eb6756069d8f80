package dev.checkstand.order.saga;

import dev.checkstand.events.OrderEvent;
import dev.checkstand.events.OrderId;
import dev.checkstand.kit.db.Locked;
import dev.checkstand.kit.db.Transactions;
import dev.checkstand.kit.outbox.Outbox;
import dev.checkstand.kit.problem.Outcome;
import dev.checkstand.kit.problem.Problem;
import dev.checkstand.order.domain.Decision;
import dev.checkstand.order.domain.Input;
import dev.checkstand.order.domain.Notice;
import dev.checkstand.order.domain.Order;
import dev.checkstand.order.domain.OrderSaga;
import dev.checkstand.order.domain.Refusal;
import dev.checkstand.order.saga.webhooks.Notifier;
import dev.checkstand.order.store.Amendments;
import dev.checkstand.order.store.Orders;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Runs a batch of inputs through the {@link OrderSaga} in the current transaction: lock, decide, write once. */
@Singleton
class Transitions {
    record Addressed(OrderId order, Input input) {}

    private final Orders orders;
    private final Amendments amendments;
    private final Outbox outbox;
    private final Notifier notifier;
    private final Waiters waiters;
    private final OrderMetrics metrics;
    private final Transactions transactions;
    private final Clock clock;

    Transitions(
            Orders orders,
            Amendments amendments,
            Outbox outbox,
            Notifier notifier,
            Waiters waiters,
            OrderMetrics metrics,
            Transactions transactions,
            Clock clock) {
        this.orders = orders;
        this.amendments = amendments;
        this.outbox = outbox;
        this.notifier = notifier;
        this.waiters = waiters;
        this.metrics = metrics;
        this.transactions = transactions;
        this.clock = clock;
    }

    void place(List<Decision> placements) {
        notifier.tell(() -> placements.stream()
                .flatMap(placed ->
                        Notice.of(null, placed, placed.order().purchase().placedAt()).stream())
                .toList());
        orders.insert(placements);
        record(placements);
        transactions.afterCommit(() -> metrics.placed(placements.size()));
    }

    List<Outcome<Decision>> apply(List<Addressed> inputs) {
        return transactions.callGathering(() -> decide(inputs));
    }

    private List<Outcome<Decision>> decide(List<Addressed> inputs) {
        Locked<OrderId, Order> locked =
                orders.lock(inputs.stream().map(Addressed::order).toList());
        Instant now = clock.instant();
        List<Decision> decisions = new ArrayList<>();
        List<Order> before = new ArrayList<>();
        List<OrderId> erased = new ArrayList<>();
        List<Outcome<Decision>> outcomes = new ArrayList<>();
        for (Addressed input : inputs) {
            Order order = locked.get(input.order());
            if (order == null) {
                outcomes.add(Outcome.refused(Problem.notFound("order " + input.order())));
                continue;
            }
            Decision decision = OrderSaga.decide(order, input.input(), now);
            locked.put(decision.order());
            decisions.add(decision);
            before.add(order);
            Refusal refusal = decision.refusal();
            if (refusal == null && input.input() instanceof Input.Erase) {
                erased.add(order.id());
            }
            outcomes.add(
                    refusal == null
                            ? Outcome.done(decision)
                            : Outcome.refused(Problem.conflict(refusal.code().name(), refusal.detail())));
        }
        notifier.tell(() -> IntStream.range(0, decisions.size())
                .boxed()
                .flatMap(i -> Notice.of(before.get(i), decisions.get(i), now).stream())
                .toList());
        orders.save(locked, decisions);
        record(decisions);
        amendments.eraseRemarks(erased);

        transactions.afterCommit(() -> {
            for (Order order : locked.changed()) {
                waiters.changed(order);
                metrics.changed(locked.asFound(order.id()).status(), order, now);
            }
        });
        return outcomes;
    }

    private void record(List<Decision> decisions) {
        amendments.append(decisions);
        List<OrderEvent> events = new ArrayList<>();
        decisions.forEach(decision -> events.addAll(decision.events()));
        outbox.publish(events, OrderEvent::orderId);
    }
}
