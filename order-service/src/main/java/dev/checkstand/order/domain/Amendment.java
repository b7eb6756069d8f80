package dev.checkstand.order.domain;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A change to a paid order: units that move, money that goes back, or both.
 *
 * @param lines a shipment that names none takes all that is left
 * @param actor the name of the key that made it
 */
public record Amendment(UUID id, Kind kind, List<Units> lines, long refund, Remarks remarks, String actor, Instant at) {

    public enum Kind {
        SHIPMENT,
        CANCELLATION,
        RETURN,
        REFUND
    }

    /** {@code restock} means something only in a return. */
    public record Units(int line, long quantity, boolean restock) {}

    /** Free text, which stays in this service. */
    public record Remarks(
            @Nullable String reason,
            @Nullable String carrier,
            @Nullable String trackingNumber) {}

    Amendment withLines(List<Units> units) {
        return new Amendment(id, kind, units, refund, remarks, actor, at);
    }
}
