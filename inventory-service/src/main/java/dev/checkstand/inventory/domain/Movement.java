package dev.checkstand.inventory.domain;

import dev.checkstand.events.OrderId;
import dev.checkstand.events.Sku;
import org.jspecify.annotations.Nullable;

/**
 * One change to a SKU's totals, for an order or by a person.
 *
 * @param actor the name of the key that made it
 * @param mayFallShort whether it records a fact that must stand even if less is then on hand than is reserved
 */
public record Movement(
        Sku sku,
        Kind kind,
        long onHandDelta,
        long reservedDelta,
        @Nullable OrderId orderId,
        @Nullable String actor,
        @Nullable String reason,
        boolean mayFallShort) {

    public enum Kind {
        RESERVED,
        RELEASED,
        SHIPPED,
        RESTOCKED,
        ADJUSTED,
        RECOUNTED
    }
}
