package dev.checkstand.payment.saga;

import dev.checkstand.events.Money;
import dev.checkstand.events.OrderId;
import dev.checkstand.events.PaymentEvent;
import dev.checkstand.kit.db.Locked;
import dev.checkstand.kit.outbox.Outbox;
import dev.checkstand.payment.domain.Account;
import dev.checkstand.payment.domain.Decision;
import dev.checkstand.payment.domain.Entry;
import dev.checkstand.payment.domain.Input;
import dev.checkstand.payment.domain.Payment;
import dev.checkstand.payment.domain.PaymentSaga;
import dev.checkstand.payment.store.Ledger;
import dev.checkstand.payment.store.Payments;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Runs inputs through the {@link PaymentSaga}, in one transaction: lock, decide in memory, write once. */
@Singleton
public class Cashier {
    /** An input, and the order that it is about. */
    record Addressed(OrderId orderId, Input input) {}

    private final Payments payments;
    private final Ledger ledger;
    private final Outbox outbox;

    Cashier(Payments payments, Ledger ledger, Outbox outbox) {
        this.payments = payments;
        this.ledger = ledger;
        this.outbox = outbox;
    }

    void apply(List<Addressed> inputs) {
        Locked<OrderId, Payment> locked =
                payments.lock(inputs.stream().map(Addressed::orderId).toList());
        Ledger.Open open = ledger.lock(walletsAtStake(inputs, locked));
        List<PaymentEvent> events = new ArrayList<>();
        for (Addressed each : inputs) {
            Decision decision = PaymentSaga.decide(stored(each, locked), each.input(), open.books()::available);
            locked.put(decision.payment());
            decision.entries().forEach(open.books()::post);
            events.addAll(decision.events());
        }
        payments.save(locked);
        ledger.save(open);
        outbox.publish(events, PaymentEvent::orderId);
    }

    /** Rehearses the batch with bottomless wallets: whichever it touches then, and no other, may be needed. */
    private static Set<Account.Wallet> walletsAtStake(List<Addressed> inputs, Locked<OrderId, Payment> locked) {
        Map<OrderId, Payment> rehearsed = new HashMap<>();
        List<Entry> entries = new ArrayList<>();
        for (Addressed each : inputs) {
            Payment payment = rehearsed.computeIfAbsent(each.orderId(), id -> stored(each, locked));
            Decision decision = PaymentSaga.decide(payment, each.input(), wallet -> Money.MAX);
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
