package dev.checkstand.order.domain;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import dev.checkstand.events.CustomerId;
import dev.checkstand.events.Money;
import dev.checkstand.events.Sku;
import dev.checkstand.events.Tender;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What was ordered, which only an erasure changes. Lines are numbered from 1. */
public record Purchase(
        @Nullable CustomerId customerId,
        List<Line> lines,
        List<Adjustment> adjustments,
        Money total,
        Tender tender,
        @Nullable String reference,
        Map<String, String> metadata,
        Instant placedAt,
        Instant deadline) {

    /**
     * A line that is not stocked, such as a service or a download, is not inventory's business. It is stored without
     * its field names, which would be two thirds of it.
     */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    @JsonPropertyOrder({"sku", "quantity", "unitPrice", "stocked"})
    public record Line(Sku sku, long quantity, long unitPrice, boolean stocked) {}

    /** Shipping, tax, or a discount, which is negative. */
    public record Adjustment(String label, long amount) {}

    /** Without the customer, and with every figure as it was. */
    Purchase erased() {
        var anonymous = new Tender(tender.provider(), null, null, null, null);
        return new Purchase(null, lines, adjustments, total, anonymous, reference, Map.of(), placedAt, deadline);
    }

    /** @throws ArithmeticException if it overflows */
    public static long sum(List<Line> lines, List<Adjustment> adjustments) {
        long sum = 0;
        for (Line line : lines) {
            sum = Math.addExact(sum, Math.multiplyExact(line.quantity(), line.unitPrice()));
        }
        for (Adjustment adjustment : adjustments) {
            sum = Math.addExact(sum, adjustment.amount());
        }
        return sum;
    }
}
