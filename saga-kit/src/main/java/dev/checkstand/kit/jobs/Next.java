package dev.checkstand.kit.jobs;

import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * What follows a run.
 *
 * @param again absent once the job is over
 * @param failed whether the peer failed to answer, which counts towards opening the lane's breaker
 */
public record Next(@Nullable Timing again, boolean failed) {
    public static final Next DONE = new Next(null, false);

    private static final long LONGEST_BACKOFF_MILLIS = 60_000;

    public static Next again(Timing timing) {
        return new Next(timing, false);
    }

    /** A failure, after so many in a row: again in about a second, doubling up to a minute. */
    public static Next backOff(int failures, Timing.Priority priority) {
        long most = Math.min(1_000L << Math.min(failures, Short.SIZE), LONGEST_BACKOFF_MILLIS);
        Duration delay = Duration.ofMillis(ThreadLocalRandom.current().nextLong(most / 2, most));
        return new Next(new Timing(delay, priority), true);
    }
}
