package dev.checkstand.audit;

import static java.util.Objects.requireNonNull;

import dev.checkstand.audit.MovementSums.Span;
import dev.checkstand.audit.MovementSums.Sum;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Each SKU against its movements, and against its reservations. It keeps three numbers a SKU. */
final class StockAudit {
    record Level(String sku, long onHand, long reserved, long movements) {}

    /** A SKU before the orders were read, and the units that their reservations were then seen to hold. */
    private static final class Opening {
        long reserved;
        long movements;
        long held;
    }

    private final Api inventory;
    private final Tally tally;
    private final Map<String, Opening> openings = new HashMap<>();

    StockAudit(Api inventory, Tally tally) {
        this.inventory = inventory;
        this.tally = tally;
    }

    /** A level names its latest movement, so this is exact however fast the SKU is selling. */
    void checkTotals() {
        inventory.eachPage("/stock", Level.class, levels -> {
            tally.progress("stock");
            List<Span> spans = levels.stream()
                    .map(level -> new Span(level.sku(), 0, level.movements()))
                    .toList();
            Map<String, Sum> sums = MovementSums.of(inventory, spans, null);
            levels.forEach(level -> checkTotals(level, requireNonNull(sums.get(level.sku()))));
        });
        // Read anew, so that as little as possible moves between this and the reservations.
        inventory.eachPage(
                "/stock",
                Level.class,
                levels -> levels.forEach(level -> {
                    Opening opening = opening(level.sku());
                    opening.reserved = level.reserved();
                    opening.movements = level.movements();
                }));
    }

    void count(Dossier dossier) {
        if (dossier.reservation() != null) {
            dossier.reservation().items().stream()
                    .filter(item -> item.held() != 0)
                    .forEach(item -> opening(item.sku()).held += item.held());
        }
    }

    /**
     * A reservation that changed while the orders were read may have been seen before or after. Its movements say by
     * how much that can shift the sum, and for a SKU without such movements the check is exact.
     */
    void checkHolds(UUID lastOrder) {
        inventory.eachPage("/stock", Level.class, levels -> {
            tally.progress("holds");
            List<Span> spans = levels.stream()
                    .map(level -> new Span(level.sku(), opening(level.sku()).movements, level.movements()))
                    .toList();
            MovementSums.of(inventory, spans, lastOrder)
                    .forEach((sku, since) -> checkHolds(requireNonNull(openings.remove(sku)), since));
        });
        openings.forEach((unlisted, opening) -> checkHolds(opening, Sum.none(unlisted)));
    }

    private void checkTotals(Level level, Sum sum) {
        tally.skus++;
        tally.shortfalls += level.reserved() > level.onHand() ? 1 : 0;
        var summed = new Level(level.sku(), sum.onHand(), sum.taken() - sum.freed(), sum.movements());
        if (!summed.equals(level)) {
            tally.found(new Finding(
                    Finding.Kind.STOCK_TOTALS,
                    level.sku(),
                    "shows %s, but its history has %s".formatted(describe(level), describe(summed))));
        } else if (sum.overrun()) {
            tally.found(new Finding(Finding.Kind.STOCK_TOTALS, level.sku(), "has movements that its totals leave out"));
        } else if (level.onHand() < 0) {
            tally.found(new Finding(
                    Finding.Kind.STOCK_TOTALS,
                    level.sku(),
                    "has shipped " + -level.onHand() + " more than it ever had"));
        }
    }

    private void checkHolds(Opening opening, Sum since) {
        if (opening.held < opening.reserved - since.freed() || opening.held > opening.reserved + since.taken()) {
            tally.found(new Finding(
                    Finding.Kind.STOCK_HOLDS,
                    since.sku(),
                    "shows %s reserved, but its reservations hold %s".formatted(opening.reserved, opening.held)));
        }
    }

    private Opening opening(String sku) {
        return openings.computeIfAbsent(sku, unseen -> new Opening());
    }

    private static String describe(Level level) {
        return "%s on hand and %s reserved after %s movements"
                .formatted(level.onHand(), level.reserved(), level.movements());
    }
}
