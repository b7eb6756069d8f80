package dev.checkstand.events;

import java.time.Instant;
import java.util.Currency;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that other services may know of an order. Its figures are totals, never deltas: a reader applies the difference
 * from what it has, and ignores an older version.
 *
 * @param owed what the customer is to have paid in the end: the total less refunds granted, or 0 once called off
 * @param payment what the order last heard of its payment, from which a restored payment database picks up again
 */
public record OrderState(
        OrderId orderId,
        int version,
        OrderStatus status,
        @Nullable Reason reason,
        @Nullable CustomerId customerId,
        Currency currency,
        long total,
        long owed,
        Tender tender,
        Instant placedAt,
        Instant deadline,
        List<Item> items,
        @Nullable PaymentState payment) {
    public OrderState {
        if (owed < 0 || owed > total) {
            throw new IllegalArgumentException("owed must be between 0 and the total");
        }
    }
}
