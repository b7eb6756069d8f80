package dev.checkstand.inventory.domain;

import dev.checkstand.events.Sku;

/**
 * A SKU's running totals.
 *
 * @param tolerated how far {@code reserved} may exceed {@code onHand}; the database refuses any more
 * @param edition changes with the count on hand, and not with reservations, so that selling does not spoil a recount
 * @param movements the number of its latest movement
 */
public record StockLevel(Sku sku, long onHand, long reserved, long tolerated, long edition, long movements) {
    /** 2^53 - 1, which every JSON parser reads exactly. */
    public static final long MAX_UNITS = (1L << 53) - 1;

    static StockLevel empty(Sku sku) {
        return new StockLevel(sku, 0, 0, 0, 0, 0);
    }

    /** Negative during a shortfall. */
    public long available() {
        return onHand - reserved;
    }

    public long shortfall() {
        return Math.max(0, -available());
    }

    StockLevel after(Movement movement) {
        long nowOnHand = Math.addExact(onHand, movement.onHandDelta());
        long nowReserved = Math.addExact(reserved, movement.reservedDelta());
        long missing = Math.max(0, nowReserved - nowOnHand);
        boolean counted = movement.kind() != Movement.Kind.RESERVED && movement.kind() != Movement.Kind.RELEASED;
        return new StockLevel(
                sku,
                nowOnHand,
                nowReserved,
                movement.mayFallShort() ? missing : Math.min(tolerated, missing),
                counted ? edition + 1 : edition,
                movements + 1);
    }
}
