package dev.checkstand.bench;

import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.HdrHistogram.Histogram;

/** What one stretch of load came to. Only settled turns count towards the rate, but every turn's latency is kept. */
public final class Window {
    public static final String HEADING = "%-11s %-12s %9s %8s %8s %8s %8s  %s"
            .formatted("workload", "load", "a second", "p50 ms", "p90 ms", "p99 ms", "max ms", "outcomes");

    static final String DONE = "DONE";

    private static final Set<String> SETTLED = Set.of("CONFIRMED", "REJECTED", "CANCELLED", DONE);

    private final Histogram micros = new Histogram(3);
    private final Map<String, Long> outcomes = new TreeMap<>();
    private final Duration length;
    private long settledInTime;

    Window(Duration length) {
        this.length = length;
    }

    synchronized void record(String outcome, long nanos, boolean inTime) {
        micros.recordValue(nanos / 1_000);
        outcomes.merge(outcome, 1L, Long::sum);
        if (inTime && SETTLED.contains(outcome)) {
            settledInTime++;
        }
    }

    synchronized long answered() {
        return micros.getTotalCount();
    }

    public synchronized double rate() {
        return settledInTime * 1_000.0 / length.toMillis();
    }

    public synchronized double millisAt(double percentile) {
        return micros.getValueAtPercentile(percentile) / 1_000.0;
    }

    public synchronized String row(Workload workload, Pace pace) {
        return String.format(
                Locale.ROOT,
                "%-11s %-12s %,9.0f %8.1f %8.1f %8.1f %8.1f  %s",
                workload,
                pace,
                rate(),
                millisAt(50),
                millisAt(90),
                millisAt(99),
                millisAt(100),
                outcomes.entrySet().stream()
                        .map(outcome -> outcome.getValue() + " " + outcome.getKey())
                        .collect(Collectors.joining(", ")));
    }
}
