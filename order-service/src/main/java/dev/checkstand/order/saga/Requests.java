package dev.checkstand.order.saga;

import static java.util.Objects.requireNonNull;

import dev.checkstand.events.OrderId;
import dev.checkstand.kit.db.GroupCommit;
import dev.checkstand.kit.db.Transactions;
import dev.checkstand.kit.idempotency.Idempotency;
import dev.checkstand.kit.idempotency.Keyed;
import dev.checkstand.kit.problem.Outcome;
import dev.checkstand.order.domain.Decision;
import dev.checkstand.order.domain.Input;
import dev.checkstand.order.domain.Order;
import dev.checkstand.order.saga.Transitions.Addressed;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/** What callers and timers ask of placed orders. Requests that arrive together share a commit. */
@Singleton
public class Requests {
    private final Transitions transitions;
    private final GroupCommit<Addressed, Outcome<Decision>> repeatable;
    private final GroupCommit<Keyed<Addressed>, Outcome<UUID>> keyed;

    Requests(Transitions transitions, Idempotency idempotency, Transactions transactions) {
        this.transitions = transitions;
        repeatable = new GroupCommit<>("requests", transactions, transitions::apply);
        keyed = new GroupCommit<>(
                "amendments", transactions, requests -> idempotency.once(requests, UUID.class, this::amend));
    }

    /** For an input that is harmless to repeat. Gives the order as it is afterwards. */
    public CompletableFuture<Order> submit(OrderId order, Input input) {
        return repeatable
                .submit(new Addressed(order, input), 0, order)
                .thenApply(outcome -> outcome.orRaise().order());
    }

    /** Gives each of these orders the input, and waits for all. */
    public void submitAll(List<OrderId> orders, Input input) {
        CompletableFuture.allOf(
                        orders.stream().map(order -> submit(order, input)).toArray(CompletableFuture<?>[]::new))
                .join();
    }

    /** Gives the id of the amendment that the key stands for. */
    public CompletableFuture<UUID> amend(OrderId order, Keyed<Input.Amend> amend) {
        var request =
                new Keyed<>(amend.key(), amend.fingerprint(), amend.bytes(), new Addressed(order, amend.request()));
        return keyed.submit(request, request.bytes(), order).thenApply(Outcome::orRaise);
    }

    @PreDestroy
    void close() {
        repeatable.close();
        keyed.close();
    }

    private List<Outcome<UUID>> amend(List<Addressed> amendments) {
        return transitions.apply(amendments).stream()
                .map(outcome -> outcome.map(
                        decision -> requireNonNull(decision.amendment()).id()))
                .toList();
    }
}
