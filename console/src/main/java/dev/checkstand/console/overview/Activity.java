package dev.checkstand.console.overview;

import dev.checkstand.console.show.Figures;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The last minutes of orders, and the two charts of them. */
public record Activity(Instant from, Instant to, int intervalSeconds, List<Interval> intervals) {
    public record Interval(
            Instant start,
            Map<String, Long> orders,
            @Nullable Double medianMillis,
            @Nullable Double p95Millis) {
        long count(List<String> statuses) {
            return statuses.stream()
                    .mapToLong(status -> orders.getOrDefault(status, 0L))
                    .sum();
        }
    }

    private record Outcome(String name, String tone, List<String> statuses) {}

    private static final List<Outcome> OUTCOMES = List.of(
            new Outcome("Confirmed", "good", List.of("CONFIRMED", "FULFILLED")),
            new Outcome("Rejected", "bad", List.of("REJECTED")),
            new Outcome("Cancelled", "plain", List.of("CANCELLED")),
            new Outcome("In review", "warn", List.of("NEEDS_REVIEW")),
            new Outcome("Open", "busy", List.of("PENDING", "ACTION_REQUIRED")));

    /** False while the order service has yet to count the oldest intervals. */
    public boolean isComplete() {
        return intervals.size() == slots();
    }

    public Chart rates() {
        return Chart.stacked(
                slots(),
                OUTCOMES.stream()
                        .map(outcome -> new Chart.Series(
                                outcome.name(),
                                outcome.tone(),
                                Figures.grouped(intervals.stream()
                                        .mapToLong(interval -> interval.count(outcome.statuses()))
                                        .sum()),
                                points(interval -> interval.count(outcome.statuses()) / (double) intervalSeconds)))
                        .toList());
    }

    public Chart timesToSettle() {
        return Chart.lines(
                slots(),
                List.of(
                        times("Latest median", "good", Interval::medianMillis),
                        times("Latest 95th percentile", "busy", Interval::p95Millis)));
    }

    private Chart.Series times(String name, String tone, Function<Interval, @Nullable Double> figure) {
        TreeMap<Integer, Double> points = points(figure);
        return new Chart.Series(
                name,
                tone,
                points.isEmpty() ? "–" : Figures.asTime(points.lastEntry().getValue()),
                points);
    }

    private TreeMap<Integer, Double> points(Function<Interval, @Nullable Double> figure) {
        TreeMap<Integer, Double> points = new TreeMap<>();
        for (Interval interval : intervals) {
            Double value = figure.apply(interval);
            if (value != null && value > 0) {
                points.put(slotOf(interval.start()), value);
            }
        }
        return points;
    }

    private int slots() {
        return slotOf(to) + 1;
    }

    private int slotOf(Instant time) {
        return (int) (Duration.between(from, time).toSeconds() / intervalSeconds);
    }
}
