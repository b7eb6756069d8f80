package dev.checkstand.audit;

import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What each service says of one order. The parts were read one after another, so they may be moments apart. */
record Dossier(
        UUID id,
        @Nullable Order order,
        List<Amendment> amendments,
        @Nullable Reservation reservation,
        @Nullable Payment payment) {
    record Order(
            UUID id,
            String status,
            int version,
            @Nullable String customerId,
            String currency,
            long total,
            long owed,
            long paid,
            long refunded,
            List<Line> lines,
            List<Adjustment> adjustments,
            List<String> awaiting,
            boolean overdue)
            implements Listing.Row {
        @Override
        public UUID orderId() {
            return id;
        }

        boolean calledOff() {
            return status.equals("REJECTED") || status.equals("CANCELLED");
        }

        boolean sold() {
            return status.equals("CONFIRMED") || status.equals("FULFILLED");
        }
    }

    record Line(
            int line,
            String sku,
            long quantity,
            long unitPrice,
            boolean stocked,
            long shipped,
            long cancelled,
            long returned,
            long restocked) {}

    record Adjustment(long amount) {}

    record Amendment(UUID orderId, String kind, List<Units> lines, long refund) implements Listing.Row {}

    record Units(int line, long quantity, boolean restock) {}

    record Reservation(UUID orderId, int orderVersion, String status, List<Item> items) implements Listing.Row {}

    record Item(String sku, long held, long shipped, long restocked) {}

    record Payment(
            UUID orderId, long total, long paid, long refunded, long refundedOutside, boolean ruledOn, Booked booked)
            implements Listing.Row {}

    /** What the ledger has under the order's id. */
    record Booked(long charged, long refunded, long chargedBack) {}
}
