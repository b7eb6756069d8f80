package dev.checkstand.console.orders;

import static dev.checkstand.console.api.Service.ORDERS;

import dev.checkstand.console.api.Call;
import dev.checkstand.console.show.Figures;
import dev.checkstand.console.show.Words;
import java.time.Instant;
import java.util.Currency;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An order, as the order service shows it. */
public record Order(
        String id,
        String status,
        @Nullable String reason,
        @Nullable String customerId,
        Currency currency,
        long total,
        long owed,
        long paid,
        long refunded,
        long refunding,
        List<Line> lines,
        List<Adjustment> adjustments,
        List<Shortage> shortages,
        Tender payment,
        @Nullable String reference,
        Map<String, String> metadata,
        List<String> awaiting,
        boolean overdue,
        Instant placedAt,
        Instant deadline) {

    /** A regular expression for an id. */
    public static final String ID = "\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}";

    static final List<String> STATUSES =
            List.of("PENDING", "ACTION_REQUIRED", "NEEDS_REVIEW", "CONFIRMED", "FULFILLED", "REJECTED", "CANCELLED");

    public record Line(
            int line,
            String sku,
            long quantity,
            long unitPrice,
            boolean stocked,
            long shipped,
            long cancelled,
            long returned) {
        public long amount() {
            return quantity * unitPrice;
        }

        public long unshipped() {
            return quantity - shipped - cancelled;
        }

        public long withCustomer() {
            return shipped - returned;
        }
    }

    public record Adjustment(String label, long amount) {}

    public record Shortage(int line, String sku, String reason, long requested, long available) {}

    /** How it is paid, and what the order service last heard of that. */
    public record Tender(
            String provider,
            @Nullable String method,
            @Nullable String standing,
            @Nullable String declineCode) {}

    public static Call newestFirst() {
        return Call.get(ORDERS, "/orders").where("newestFirst", true);
    }

    public String awaited() {
        return String.join(" and ", awaiting);
    }

    /** Whether it can change with no one asking. */
    public boolean isMoving() {
        return !awaiting.isEmpty() || refunding > 0 || is("PENDING", "ACTION_REQUIRED", "NEEDS_REVIEW");
    }

    public boolean canCancel() {
        return !is("REJECTED", "CANCELLED") && lines.stream().allMatch(line -> line.shipped() == 0);
    }

    public boolean canShip() {
        return is("CONFIRMED");
    }

    public boolean canRefund() {
        return is("CONFIRMED", "FULFILLED") && owed > 0;
    }

    public boolean canTakeBack() {
        return lines.stream().anyMatch(line -> line.withCustomer() > 0);
    }

    /** Where the order is, in a few words. */
    public String whereabouts() {
        if (reason != null) {
            return Words.words(reason);
        }
        return switch (status) {
            case "PENDING" -> "Waiting for " + awaited();
            case "ACTION_REQUIRED" -> "The customer has until " + Figures.moment(deadline);
            case "CONFIRMED" -> canTakeBack() ? "Partly shipped" : "Ready to ship";
            case "FULFILLED" -> "Nothing is left to ship";
            default -> "";
        };
    }

    private boolean is(String... statuses) {
        return List.of(statuses).contains(status);
    }
}
