package dev.checkstand.inventory.domain;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A person's change to the count on hand: who made it, why, and whether it may eat into reserved units. */
public record Correction(String actor, @Nullable String reason, boolean allowShortfall) {

    public enum Refusal {
        BELOW_ZERO,
        BELOW_RESERVED,
        TOO_MANY
    }

    public Movement adjust(StockLevel level, long delta) {
        return movement(level, Movement.Kind.ADJUSTED, delta);
    }

    public Movement recount(StockLevel level, long onHand) {
        return movement(level, Movement.Kind.RECOUNTED, onHand - level.onHand());
    }

    /** Adding units is fine even where they do not end a shortfall. */
    public static Optional<Refusal> refusal(StockLevel level, Movement movement) {
        long onHand = level.onHand() + movement.onHandDelta();
        if (movement.onHandDelta() >= 0) {
            return onHand > StockLevel.MAX_UNITS ? Optional.of(Refusal.TOO_MANY) : Optional.empty();
        }
        if (onHand < 0) {
            return Optional.of(Refusal.BELOW_ZERO);
        }
        return onHand < level.reserved() && !movement.mayFallShort()
                ? Optional.of(Refusal.BELOW_RESERVED)
                : Optional.empty();
    }

    private Movement movement(StockLevel level, Movement.Kind kind, long delta) {
        return new Movement(level.sku(), kind, delta, 0, null, actor, reason, allowShortfall);
    }
}
