package dev.checkstand.order.domain;

import dev.checkstand.order.domain.Amendment.Kind;
import dev.checkstand.order.domain.Amendment.Units;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The sum of an order's amendments.
 *
 * @param lines by line number, for those that an amendment has touched
 * @param refunds granted, whether or not the money has gone back yet
 */
public record Fulfilment(Map<Integer, Tally> lines, long refunds) {
    static final Fulfilment NONE = new Fulfilment(Map.of(), 0);

    /** What has become of one line's units. Those restocked are among those returned, and those among the shipped. */
    public record Tally(long shipped, long cancelled, long returned, long restocked) {
        static final Tally NONE = new Tally(0, 0, 0, 0);

        long unshipped(Purchase.Line line) {
            return line.quantity() - shipped - cancelled;
        }

        private Tally after(Kind kind, Units units) {
            long n = units.quantity();
            return switch (kind) {
                case SHIPMENT -> new Tally(shipped + n, cancelled, returned, restocked);
                case CANCELLATION -> new Tally(shipped, cancelled + n, returned, restocked);
                case RETURN -> new Tally(shipped, cancelled, returned + n, restocked + (units.restock() ? n : 0));
                case REFUND -> this;
            };
        }
    }

    public Tally of(int line) {
        return lines.getOrDefault(line, Tally.NONE);
    }

    boolean hasShipped() {
        return lines.values().stream().anyMatch(tally -> tally.shipped() > 0);
    }

    List<Units> unshipped(Purchase purchase) {
        return IntStream.rangeClosed(1, purchase.lines().size())
                .mapToObj(line ->
                        new Units(line, of(line).unshipped(purchase.lines().get(line - 1)), false))
                .filter(units -> units.quantity() > 0)
                .toList();
    }

    Fulfilment after(Amendment amendment) {
        Map<Integer, Tally> tallies = new HashMap<>(lines);
        for (Units units : amendment.lines()) {
            tallies.put(
                    units.line(), tallies.getOrDefault(units.line(), Tally.NONE).after(amendment.kind(), units));
        }
        return new Fulfilment(tallies, refunds + amendment.refund());
    }

    /** Judged on the sum, since an amendment may name a line more than once. */
    Optional<Refusal> refuseUnits(Amendment amendment, Purchase purchase) {
        Fulfilment after = after(amendment);
        for (Units units : amendment.lines()) {
            int number = units.line();
            if (number > purchase.lines().size()) {
                return Optional.of(new Refusal(Refusal.Code.NO_SUCH_LINE, "The order has no line " + number));
            }
            Purchase.Line line = purchase.lines().get(number - 1);
            if (after.of(number).unshipped(line) < 0) {
                return tooMany(number, of(number).unshipped(line), "left to ship");
            }
            if (after.of(number).returned() > after.of(number).shipped()) {
                return tooMany(number, of(number).shipped() - of(number).returned(), "shipped and not returned");
            }
        }
        return Optional.empty();
    }

    private static Optional<Refusal> tooMany(int line, long left, String which) {
        return Optional.of(
                new Refusal(Refusal.Code.TOO_MANY_UNITS, "Line " + line + " has only " + left + " " + which));
    }
}
