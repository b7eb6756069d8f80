package dev.checkstand.order.saga;

import dev.checkstand.events.OrderId;
import dev.checkstand.kit.db.GroupCommit;
import dev.checkstand.kit.db.Transactions;
import dev.checkstand.kit.idempotency.Idempotency;
import dev.checkstand.kit.idempotency.Keyed;
import dev.checkstand.kit.problem.Outcome;
import dev.checkstand.kit.problem.Problem;
import dev.checkstand.order.domain.Decision;
import dev.checkstand.order.domain.Order;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Accepts new orders. Those that arrive together share a commit. */
@Singleton
public class Intake {

    private static final Duration LONGEST_LINGER = Duration.ofMillis(100);

    private final Transitions transitions;
    private final Congestion congestion;
    private final Waiters waiters;
    private final GroupCommit<Keyed<Decision>, Outcome<OrderId>> commits;

    Intake(
            Transitions transitions,
            Congestion congestion,
            Waiters waiters,
            Idempotency idempotency,
            Transactions transactions) {
        this.transitions = transitions;
        this.congestion = congestion;
        this.waiters = waiters;
        commits = new GroupCommit<>(
                "intake",
                transactions,
                this::longestLinger,
                requests -> transactions.callGathering(() -> idempotency.once(requests, OrderId.class, this::accept)));
    }

    /** Stores the order, or finds the one that its key made, and then waits this long for it to leave PENDING. */
    public CompletableFuture<Order> place(Keyed<Decision> placement, Duration patience) {
        Order order = placement.request().order();
        return commits.submit(placement, placement.bytes(), order.id()).thenCompose(outcome -> {
            OrderId stored = outcome.orRaise();
            return stored.equals(order.id()) ? waiters.await(order, patience) : waiters.readAndAwait(stored, patience);
        });
    }

    @PreDestroy
    void close() {
        commits.close();
    }

    /** The longer orders take to settle, the more larger batches gain, and the less a wait here is felt. */
    private Duration longestLinger() {
        return Collections.min(List.of(waiters.usualWait().dividedBy(4), LONGEST_LINGER));
    }

    private List<Outcome<OrderId>> accept(List<Decision> placements) {
        List<Decision> accepted = new ArrayList<>();
        List<Outcome<OrderId>> outcomes = new ArrayList<>();
        for (Decision placement : placements) {
            if (congestion.admits(placement.order().purchase().tender().provider())) {
                accepted.add(placement);
                outcomes.add(Outcome.done(placement.order().id()));
            } else {
                outcomes.add(Outcome.refused(Problem.of(
                        503,
                        "OVERLOADED",
                        "Too many orders for this payment provider are pending. Try again shortly")));
            }
        }
        transitions.place(accepted);
        return outcomes;
    }
}
