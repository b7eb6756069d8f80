package dev.checkstand.order.domain;

import java.time.Duration;
import java.time.Instant;

/**
 * When a waiting order next restates itself. This is how the saga heals after a lost or parked event.
 *
 * @param since when the wait began
 * @param sent how many have gone out since
 */
public record Reminder(Instant since, int sent, Instant next) {
    private static final Duration FIRST = Duration.ofSeconds(10);
    private static final int EAGER = 15;

    static Reminder startingAt(Instant now) {
        return new Reminder(now, 0, now.plus(FIRST));
    }

    /** After 10, 20 and 40 seconds, each minute for a quarter of an hour, and then each quarter of an hour. */
    Reminder sentAt(Instant now) {
        Duration pause = sent < 2 ? FIRST.multipliedBy(2L << sent) : Duration.ofMinutes(sent < EAGER ? 1 : 15);
        return new Reminder(since, sent + 1, now.plus(pause));
    }
}
