package dev.checkstand.e2e.faults;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** What was struck, and how long the takeovers took. It reports times and judges none. */
final class Logbook {
    private final Instant began = Instant.now();
    private final Map<Fault, Integer> struck = new EnumMap<>(Fault.class);
    private final Map<String, List<Duration>> times = new TreeMap<>();

    synchronized void struck(Fault fault) {
        struck.merge(fault, 1, Integer::sum);
    }

    synchronized int faults() {
        return struck.values().stream().mapToInt(count -> count).sum();
    }

    /** Notes how long after that moment the wait ends. */
    Runnable timing(String what, Instant since, Runnable wait) {
        return () -> {
            wait.run();
            synchronized (this) {
                times.computeIfAbsent(what, first -> new ArrayList<>()).add(Duration.between(since, Instant.now()));
            }
        };
    }

    void note(String news) {
        System.out.printf(Locale.ROOT, "[faults] %7.1f s  %s%n", seconds(Duration.between(began, Instant.now())), news);
    }

    synchronized void report() {
        note(faults() + " faults: " + struck);
        times.forEach((what, taken) -> {
            List<Duration> sorted = taken.stream().sorted().toList();
            note(String.format(
                    Locale.ROOT,
                    "%s: median %.1f s, longest %.1f s, of %d",
                    what,
                    seconds(sorted.get(sorted.size() / 2)),
                    seconds(sorted.get(sorted.size() - 1)),
                    sorted.size()));
        });
    }

    private static double seconds(Duration time) {
        return time.toMillis() / 1000.0;
    }
}
