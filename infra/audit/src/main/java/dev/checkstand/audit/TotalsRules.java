package dev.checkstand.audit;

import static dev.checkstand.audit.Finding.Kind.ORDER_TOTALS;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An order's figures against its own lines and amendments. */
final class TotalsRules {
    private record Moved(long shipped, long cancelled, long returned, long restocked) {
        static final Moved NONE = new Moved(0, 0, 0, 0);

        static Moved by(String kind, Dossier.Units units) {
            long n = units.quantity();
            return switch (kind) {
                case "SHIPMENT" -> new Moved(n, 0, 0, 0);
                case "CANCELLATION" -> new Moved(0, n, 0, 0);
                case "RETURN" -> new Moved(0, 0, n, units.restock() ? n : 0);
                default -> NONE;
            };
        }

        Moved plus(Moved other) {
            return new Moved(
                    shipped + other.shipped,
                    cancelled + other.cancelled,
                    returned + other.returned,
                    restocked + other.restocked);
        }
    }

    private TotalsRules() {}

    static void check(Dossier.Order order, List<Dossier.Amendment> amendments, Rules rules) {
        Map<Integer, Moved> amended = new HashMap<>();
        long refunds = 0;
        for (Dossier.Amendment amendment : amendments) {
            refunds += amendment.refund();
            amendment
                    .lines()
                    .forEach(units -> amended.merge(units.line(), Moved.by(amendment.kind(), units), Moved::plus));
        }
        long total = order.adjustments().stream()
                .mapToLong(Dossier.Adjustment::amount)
                .sum();
        for (Dossier.Line line : order.lines()) {
            total += line.quantity() * line.unitPrice();
            var shown = new Moved(line.shipped(), line.cancelled(), line.returned(), line.restocked());
            Moved summed = amended.getOrDefault(line.line(), Moved.NONE);
            rules.require(
                    shown.equals(summed),
                    ORDER_TOTALS,
                    "line %d shows %s, but its amendments add up to %s",
                    line.line(),
                    shown,
                    summed);
            rules.require(
                    line.shipped() + line.cancelled() <= line.quantity() && line.returned() <= line.shipped(),
                    ORDER_TOTALS,
                    "line %d has moved more units than it has: %s",
                    line.line(),
                    shown);
        }
        long owed = order.calledOff() ? 0 : order.total() - refunds;
        rules.require(
                order.total() == total,
                ORDER_TOTALS,
                "has a total of %d, but its lines add up to %d",
                order.total(),
                total);
        rules.require(order.owed() == owed, ORDER_TOTALS, "owes %d, but its refunds leave %d", order.owed(), owed);
        rules.require(
                refunds <= order.total(), ORDER_TOTALS, "has granted refunds of %d, out of %d", refunds, order.total());
    }
}
