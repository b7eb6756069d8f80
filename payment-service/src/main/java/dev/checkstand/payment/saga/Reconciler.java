package dev.checkstand.payment.saga;

import dev.checkstand.events.OrderId;
import dev.checkstand.kit.jobs.Job;
import dev.checkstand.kit.jobs.Jobs;
import dev.checkstand.kit.jobs.Next;
import dev.checkstand.kit.jobs.Timing;
import dev.checkstand.kit.jobs.Worker;
import dev.checkstand.payment.domain.Call;
import dev.checkstand.payment.domain.CardProvider;
import dev.checkstand.payment.domain.Decision;
import dev.checkstand.payment.domain.Input;
import dev.checkstand.payment.domain.Payment;
import dev.checkstand.payment.domain.Reply;
import dev.checkstand.payment.domain.Turn;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.Optional;

/** Gives each card payment its turns with the provider. Each call lies between two commits, never inside one. */
@Singleton
class Reconciler implements Worker {
    private static final String KIND = "card";
    private static final String LANE = "stripe";

    private final Cashier cashier;
    private final CardProvider provider;
    private final Clock clock;
    private final int concurrency;

    Reconciler(Cashier cashier, CardProvider provider, Clock clock, PaymentConfig config) {
        this.cashier = cashier;
        this.provider = provider;
        this.clock = clock;
        concurrency = config.providerConcurrency();
    }

    static Jobs.Booking now(Payment payment, Instant now) {
        boolean undo = Turn.next(payment, now)
                .filter(turn -> turn.purpose() == Turn.Purpose.UNDO)
                .isPresent();
        return new Jobs.Booking(
                new Job(KIND, LANE, payment.orderId().toString()),
                Timing.now(priority(undo ? Turn.Purpose.UNDO : Turn.Purpose.SETTLE)));
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public int concurrency() {
        return concurrency;
    }

    @Override
    public Next run(Job job, int failures) {
        OrderId order = OrderId.valueOf(job.key());
        Decision decision = cashier.submit(order, new Input.Due()).join();
        boolean silent = false;
        for (Call call = decision.call(); call != null; call = decision.call()) {
            Reply reply = provider.perform(call);
            silent = reply instanceof Reply.Silent;
            decision = cashier.submit(order, new Input.Answered(call, reply)).join();
        }
        Optional<Turn> turn = Turn.next(decision.payment(), clock.instant());
        Next next = new Next(
                turn.map(due -> new Timing(due.after(), priority(due.purpose())))
                        .orElse(null),
                silent);
        // An unanswered look at a settled payment may owe its turn to a webhook, and must not wait for days.
        boolean settled =
                turn.filter(due -> due.purpose() != Turn.Purpose.WATCH).isEmpty();
        return silent && settled ? Next.backOff(failures, Timing.Priority.LOW) : next;
    }

    private static Timing.Priority priority(Turn.Purpose purpose) {
        return switch (purpose) {
            case UNDO -> Timing.Priority.HIGH;
            case SETTLE -> Timing.Priority.NORMAL;
            case WATCH -> Timing.Priority.LOW;
        };
    }
}
