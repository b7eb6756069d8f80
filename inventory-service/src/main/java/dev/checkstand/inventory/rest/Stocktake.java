package dev.checkstand.inventory.rest;

import static java.util.Comparator.comparing;

import dev.checkstand.inventory.domain.Correction;
import dev.checkstand.inventory.domain.Shelves;
import dev.checkstand.inventory.domain.StockLevel;
import dev.checkstand.inventory.rest.ImportReport.Change;
import dev.checkstand.inventory.rest.csv.Column;
import dev.checkstand.inventory.rest.csv.Count;
import dev.checkstand.inventory.rest.csv.CountSheet;
import dev.checkstand.inventory.rest.csv.RowErrors;
import dev.checkstand.inventory.rest.csv.Shortlist;
import dev.checkstand.kit.problem.Outcome;
import java.util.Optional;

/** One pass of a sheet's counts over the shelves: what they change, and what stands in their way. */
final class Stocktake {
    private static final int LISTED = 1_000;

    private final Correction correction;
    private final RowErrors errors = RowErrors.againstStock();
    private final Shortlist<Change> changes = new Shortlist<>(
            LISTED, comparing((Change change) -> change.shortfall() == 0).thenComparingLong(Change::row));
    private int created;
    private int changed;
    private int shortfalls;

    Stocktake(Correction correction) {
        this.correction = correction;
    }

    /** A count that already stands is left alone, whatever was expected, so that a file can be sent twice. */
    Optional<Change> take(Count count, Shelves shelves) {
        boolean known = shelves.level(count.sku()).isPresent();
        StockLevel level = shelves.levelOrEmpty(count.sku());
        if (known && level.onHand() == count.onHand()) {
            return Optional.empty();
        }
        if (count.onHand() < 0) {
            errors.add(count.row(), Column.ON_HAND, Correction.Refusal.BELOW_ZERO.name(), "on_hand must be 0 or more");
            return Optional.empty();
        }
        if (count.expected() != null && count.expected() != level.onHand()) {
            String found = known ? " has " + level.onHand() + " on hand" : " does not exist";
            errors.add(
                    count.row(),
                    Column.EXPECTED_ON_HAND,
                    "UNEXPECTED_COUNT",
                    count.sku() + found + ", but expected_on_hand is " + count.expected()
                            + ". Count it again, or empty that cell");
            return Optional.empty();
        }
        Outcome<StockLevel> outcome = Corrections.apply(correction.recount(level, count.onHand()), shelves);
        if (outcome instanceof Outcome.Refused<StockLevel> refused) {
            errors.add(
                    count.row(),
                    Column.ON_HAND,
                    refused.problem().code(),
                    refused.problem().detail());
            return Optional.empty();
        }
        StockLevel after = outcome.orRaise();
        var change = new Change(
                count.row(),
                count.sku(),
                known ? level.onHand() : null,
                after.onHand(),
                after.reserved(),
                after.shortfall());
        changes.add(change);
        created += known ? 0 : 1;
        changed += known ? 1 : 0;
        shortfalls += after.shortfall() > 0 ? 1 : 0;
        return Optional.of(change);
    }

    RowErrors errors() {
        return errors;
    }

    /** Throws if any row was refused. */
    ImportReport report(CountSheet sheet, boolean dryRun) {
        errors.requireNone();
        int rows = sheet.counts().size();
        return new ImportReport(
                dryRun,
                rows,
                created,
                changed,
                rows - created - changed,
                shortfalls,
                sheet.ignoredColumns(),
                changes.items(),
                created + changed <= LISTED);
    }
}
