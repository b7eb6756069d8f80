package dev.checkstand.order.rest;

import dev.checkstand.events.CustomerId;
import dev.checkstand.events.OrderId;
import dev.checkstand.events.OrderStatus;
import dev.checkstand.events.PaymentState;
import dev.checkstand.events.Provider;
import dev.checkstand.events.Reason;
import dev.checkstand.events.Sku;
import dev.checkstand.order.domain.Purchase;
import java.time.Instant;
import java.util.Currency;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An order as callers see it.
 *
 * @param owed the total less refunds granted, or 0 once the order is off
 * @param refunding what is still on its way back to the customer
 * @param shortages every line that could not be held
 * @param awaiting the services that owe an answer: inventory, payment
 */
public record OrderView(
        OrderId id,
        OrderStatus status,
        @Nullable Reason reason,
        int version,
        @Nullable CustomerId customerId,
        Currency currency,
        long total,
        long owed,
        long paid,
        long refunded,
        long refunding,
        List<LineView> lines,
        List<Purchase.Adjustment> adjustments,
        List<ShortLine> shortages,
        PaymentView payment,
        @Nullable String reference,
        Map<String, String> metadata,
        List<String> awaiting,
        boolean overdue,
        Instant placedAt,
        Instant deadline) {

    public record LineView(
            int line,
            Sku sku,
            long quantity,
            long unitPrice,
            boolean stocked,
            long shipped,
            long cancelled,
            long returned,
            long restocked) {}

    /** {@code requested} counts all the lines that name the SKU. */
    public record ShortLine(int line, Sku sku, Reason reason, long requested, long available) {}

    public record PaymentView(
            Provider provider,
            @Nullable String method,
            PaymentState.@Nullable Standing standing,
            @Nullable String reference,
            @Nullable String declineCode,
            @Nullable String clientSecret) {}
}
