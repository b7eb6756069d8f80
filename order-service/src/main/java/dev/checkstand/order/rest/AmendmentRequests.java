package dev.checkstand.order.rest;

import static dev.checkstand.order.rest.OrderRequest.LONGEST_NAME;
import static dev.checkstand.order.rest.OrderRequest.MAX_LINES;
import static dev.checkstand.order.rest.OrderRequest.MAX_QUANTITY;
import static java.util.Objects.requireNonNullElse;

import dev.checkstand.events.Money;
import dev.checkstand.kit.request.Require;
import dev.checkstand.order.domain.Amendment;
import dev.checkstand.order.domain.Amendment.Kind;
import dev.checkstand.order.domain.Amendment.Remarks;
import dev.checkstand.order.domain.Amendment.Units;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The bodies of the four calls that make an {@link Amendment}. Nothing is refunded or restocked unless they say so. */
public final class AmendmentRequests {
    private static final int LONGEST_REASON = 1_000;

    private AmendmentRequests() {}

    /** What the four have in common. */
    record Draft(Kind kind, List<Units> lines, long refund, Remarks remarks) {}

    public record LineUnits(int line, long quantity) {
        public LineUnits {
            requireUnits(line, quantity);
        }
    }

    public record ReturnedUnits(
            int line, long quantity, @Nullable Boolean restock) {
        public ReturnedUnits {
            requireUnits(line, quantity);
        }
    }

    /** Without lines, it ships all that is left. */
    public record Shipment(
            @Nullable List<LineUnits> lines,
            @Nullable String carrier,
            @Nullable String trackingNumber) {
        public Shipment {
            if (lines != null) {
                OrderRequest.requireLines(lines);
            }
            Require.text(carrier, LONGEST_NAME, "carrier");
            Require.text(trackingNumber, LONGEST_NAME, "trackingNumber");
        }

        Draft draft() {
            var remarks = new Remarks(null, carrier, trackingNumber);
            return new Draft(Kind.SHIPMENT, units(requireNonNullElse(lines, List.of())), 0, remarks);
        }
    }

    public record Cancellation(
            List<LineUnits> lines,
            @Nullable Long refund,
            @Nullable String reason) {
        public Cancellation {
            OrderRequest.requireLines(lines);
        }

        Draft draft() {
            return refunding(Kind.CANCELLATION, units(lines), refund, reason);
        }
    }

    public record Return(
            List<ReturnedUnits> lines,
            @Nullable Long refund,
            @Nullable String reason) {
        public Return {
            OrderRequest.requireLines(lines);
        }

        Draft draft() {
            List<Units> units = lines.stream()
                    .map(back -> new Units(back.line(), back.quantity(), Boolean.TRUE.equals(back.restock())))
                    .toList();
            return refunding(Kind.RETURN, units, refund, reason);
        }
    }

    public record Refund(long amount, @Nullable String reason) {
        public Refund {
            Require.between(amount, 1, Money.MAX, "amount");
        }

        Draft draft() {
            return refunding(Kind.REFUND, List.of(), amount, reason);
        }
    }

    private static Draft refunding(Kind kind, List<Units> lines, @Nullable Long refund, @Nullable String reason) {
        long amount = requireNonNullElse(refund, 0L);
        Require.between(amount, 0, Money.MAX, "refund");
        Require.text(reason, LONGEST_REASON, "reason");
        return new Draft(kind, lines, amount, new Remarks(reason, null, null));
    }

    private static List<Units> units(List<LineUnits> lines) {
        return lines.stream()
                .map(units -> new Units(units.line(), units.quantity(), false))
                .toList();
    }

    private static void requireUnits(int line, long quantity) {
        Require.between(line, 1, MAX_LINES, "line");
        Require.between(quantity, 1, MAX_QUANTITY, "quantity");
    }
}
