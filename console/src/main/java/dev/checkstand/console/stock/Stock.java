package dev.checkstand.console.stock;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A SKU's totals. {@code affectedOrders} bear its shortfall. */
public record Stock(
        String sku,
        long onHand,
        long reserved,
        long available,
        long shortfall,
        @Nullable List<AffectedOrder> affectedOrders) {
    public record AffectedOrder(String orderId, long held, long missing) {}

    public record Movement(
            Instant at,
            String kind,
            long onHandDelta,
            long reservedDelta,
            @Nullable String orderId,
            @Nullable String actor,
            @Nullable String reason) {}
}
