package dev.checkstand.payment.saga;

import dev.checkstand.events.OrderId;
import dev.checkstand.kit.jobs.Job;
import dev.checkstand.kit.jobs.Jobs;
import dev.checkstand.kit.jobs.Next;
import dev.checkstand.kit.jobs.Timing;
import dev.checkstand.kit.jobs.Worker;
import dev.checkstand.payment.domain.Input;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;

/** Sends a payment to review on time. It has a lane of its own, because the provider's is stuck just when it matters. */
@Singleton
class ReviewTimer implements Worker {
    private static final String KIND = "review";

    private final Cashier cashier;
    private final Clock clock;
    private final Duration reviewAfter;

    ReviewTimer(Cashier cashier, Clock clock, PaymentConfig config) {
        this.cashier = cashier;
        this.clock = clock;
        reviewAfter = config.reviewAfter();
    }

    static Jobs.Booking in(Duration delay, OrderId order) {
        return new Jobs.Booking(new Job(KIND, "timer", order.toString()), new Timing(delay, Timing.Priority.NORMAL));
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public int concurrency() {
        return 16;
    }

    /** It can come early: jobs go by the database's clock, and a doubt can end and begin again. */
    @Override
    public Next run(Job job, int failures) {
        Instant asked = clock.instant();
        Instant doubt = cashier.submit(OrderId.valueOf(job.key()), new Input.TimePassed())
                .join()
                .payment()
                .doubtSince();
        return doubt == null || !asked.isBefore(doubt.plus(reviewAfter))
                ? Next.DONE
                : Next.again(new Timing(Duration.between(asked, doubt.plus(reviewAfter)), Timing.Priority.NORMAL));
    }
}
