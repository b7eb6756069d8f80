package dev.checkstand.console.orders;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A shipment, a cancellation of lines, a return or a refund. */
public record Amendment(
        String kind,
        @Nullable List<Units> lines,
        @Nullable Long refund,
        @Nullable Long amount,
        @Nullable String reason,
        @Nullable String carrier,
        @Nullable String trackingNumber,
        String actor,
        Instant at) {

    public record Units(int line, long quantity) {}

    public long units() {
        return lines == null ? 0 : lines.stream().mapToLong(Units::quantity).sum();
    }

    public long refunded() {
        return requireNonNullElse(amount, requireNonNullElse(refund, 0L));
    }

    public String remarks() {
        return Stream.of(reason, carrier, trackingNumber)
                .filter(Objects::nonNull)
                .collect(joining(", "));
    }
}
