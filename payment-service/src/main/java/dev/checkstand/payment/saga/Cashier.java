package dev.checkstand.payment.saga;

import dev.checkstand.events.Money;
import dev.checkstand.events.OrderId;
import dev.checkstand.events.PaymentEvent;
import dev.checkstand.kit.db.GroupCommit;
import dev.checkstand.kit.db.Locked;
import dev.checkstand.kit.db.Transactions;
import dev.checkstand.kit.jobs.Jobs;
import dev.checkstand.kit.outbox.Outbox;
import dev.checkstand.payment.domain.Account;
import dev.checkstand.payment.domain.Decision;
import dev.checkstand.payment.domain.Entry;
import dev.checkstand.payment.domain.Input;
import dev.checkstand.payment.domain.Payment;
import dev.checkstand.payment.domain.PaymentSaga;
import dev.checkstand.payment.domain.PaymentSaga.World;
import dev.checkstand.payment.store.Ledger;
import dev.checkstand.payment.store.Payments;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** Runs inputs through the {@link PaymentSaga}, in one transaction: lock, decide in memory, write once. */
@Singleton
public class Cashier {
    /** An input, and the order that it is about. */
    record Addressed(OrderId orderId, Input input) {}

    private final Payments payments;
    private final Ledger ledger;
    private final Outbox outbox;
    private final Jobs jobs;
    private final Transactions transactions;
    private final Clock clock;
    private final Duration reviewAfter;
    private final GroupCommit<Addressed, Decision> commits;

    Cashier(
            Payments payments,
            Ledger ledger,
            Outbox outbox,
            Jobs jobs,
            Transactions transactions,
            Clock clock,
            PaymentConfig config) {
        this.payments = payments;
        this.ledger = ledger;
        this.outbox = outbox;
        this.jobs = jobs;
        this.transactions = transactions;
        this.clock = clock;
        reviewAfter = config.reviewAfter();
        commits = new GroupCommit<>("cashier", transactions, this::apply);
    }

    /** Decides in a commit that it shares with others, so that hundreds of card payments need one connection. */
    public CompletableFuture<Decision> submit(OrderId order, Input input) {
        return commits.submit(new Addressed(order, input), 0, order);
    }

    /** Decides in the current transaction. */
    public Decision apply(OrderId order, Input input) {
        return apply(List.of(new Addressed(order, input))).get(0);
    }

    List<Decision> apply(List<Addressed> inputs) {
        return transactions.callGathering(() -> decide(inputs));
    }

    private List<Decision> decide(List<Addressed> inputs) {
        Locked<OrderId, Payment> locked =
                payments.lock(inputs.stream().map(Addressed::orderId).toList());
        Instant now = clock.instant();
        Ledger.Open open = ledger.lock(walletsAtStake(inputs, locked, now));
        World world = new World(now, reviewAfter, open.books()::available);
        List<Decision> decisions = new ArrayList<>(inputs.size());
        List<PaymentEvent> events = new ArrayList<>();
        List<Jobs.Booking> bookings = new ArrayList<>();
        for (Addressed each : inputs) {
            Payment before = stored(each, locked);
            Decision decision = PaymentSaga.decide(before, each.input(), world);
            locked.put(decision.payment());
            decision.entries().forEach(open.books()::post);
            events.addAll(decision.events());
            if (decision.wake()) {
                bookings.add(Reconciler.now(decision.payment(), now));
            }
            if (before.doubtSince() == null && decision.payment().doubtSince() != null) {
                bookings.add(ReviewTimer.in(reviewAfter, each.orderId()));
            }
            decisions.add(decision);
        }
        payments.save(locked);
        ledger.save(open);
        jobs.schedule(bookings);
        outbox.publish(events, PaymentEvent::orderId);
        return decisions;
    }

    @PreDestroy
    void close() {
        commits.close();
    }

    /** Rehearses the batch with bottomless wallets: whichever it touches then, and no other, may be needed. */
    private Set<Account.Wallet> walletsAtStake(List<Addressed> inputs, Locked<OrderId, Payment> locked, Instant now) {
        World rich = new World(now, reviewAfter, wallet -> Money.MAX);
        Map<OrderId, Payment> rehearsed = new HashMap<>();
        List<Entry> entries = new ArrayList<>();
        for (Addressed each : inputs) {
            Payment payment = rehearsed.computeIfAbsent(each.orderId(), id -> stored(each, locked));
            Decision decision = PaymentSaga.decide(payment, each.input(), rich);
            rehearsed.put(each.orderId(), decision.payment());
            entries.addAll(decision.entries());
        }
        return Entry.wallets(entries);
    }

    private static Payment stored(Addressed input, Locked<OrderId, Payment> locked) {
        Payment payment = locked.get(input.orderId());
        return payment != null ? payment : Payment.unseen(input.orderId());
    }
}
