package dev.checkstand.e2e.faults;

import java.time.Duration;
import java.time.Instant;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How hard the suite is. The short form strikes each fault once; the soak goes on until it has reached both numbers.
 *
 * @param seed decides the schedule of faults and every order that is placed
 * @param outage how long Kafka, and then the databases, stay away
 * @param until when to strike no more and go on to the verdict, whatever has been reached
 */
record Dose(
        boolean soak,
        long seed,
        int faults,
        int orders,
        int ordersASecond,
        Duration outage,
        Set<Fault> kinds,
        Instant until) {
    static Dose chosen() {
        long seed = Long.getLong("checkstand.seed", 1);
        Integer minutes = Integer.getInteger("checkstand.minutes");
        Instant until = minutes == null ? Instant.MAX : Instant.now().plus(Duration.ofMinutes(minutes));
        return Boolean.getBoolean("checkstand.soak")
                ? new Dose(
                        true,
                        seed,
                        Integer.getInteger("checkstand.faults", 200),
                        Integer.getInteger("checkstand.orders", 200_000),
                        160,
                        Duration.ofMinutes(2),
                        EnumSet.allOf(Fault.class),
                        until)
                : new Dose(false, seed, 0, 0, 15, Duration.ofSeconds(3), chosenKinds(), until);
    }

    /** The dedup table forgets quickly, so that the state machines are often the only guard against repeats. */
    Map<String, String> settings() {
        return Map.of(
                "CHECKSTAND_INBOX_REMEMBER", "PT15S", "CHECKSTAND_ORDER_MAX_PENDING", String.valueOf(maxPending()));
    }

    boolean hasTimeLeft() {
        return Instant.now().isBefore(until);
    }

    int maxPending() {
        return soak ? 10_000 : 500;
    }

    private static Set<Fault> chosenKinds() {
        String only = System.getProperty("checkstand.only");
        return only == null
                ? EnumSet.allOf(Fault.class)
                : Stream.of(only.split(",", -1)).map(Fault::valueOf).collect(Collectors.toSet());
    }
}
