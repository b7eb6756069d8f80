package dev.checkstand.inventory.rest;

import dev.checkstand.inventory.domain.Correction;
import dev.checkstand.inventory.domain.Movement;
import dev.checkstand.inventory.domain.Shelves;
import dev.checkstand.inventory.domain.StockLevel;
import dev.checkstand.kit.problem.Outcome;
import dev.checkstand.kit.problem.Problem;

/** Applies a person's {@link Correction}, or says why not. */
final class Corrections {
    private Corrections() {}

    static Outcome<StockLevel> apply(Movement correction, Shelves shelves) {
        StockLevel level = shelves.levelOrEmpty(correction.sku());
        return Correction.refusal(level, correction)
                .map(refusal -> Outcome.<StockLevel>refused(explain(refusal, level)))
                .orElseGet(() -> Outcome.done(shelves.move(correction)));
    }

    private static Problem explain(Correction.Refusal refusal, StockLevel level) {
        String cause = switch (refusal) {
            case BELOW_ZERO -> "has only " + level.onHand() + " on hand";
            case BELOW_RESERVED ->
                "has " + level.reserved() + " reserved, and would have fewer on hand."
                        + " To record that all the same, set allowShortfall";
            case TOO_MANY -> "would have more than " + StockLevel.MAX_UNITS + " on hand";
        };
        return Problem.conflict(refusal.name(), level.sku() + " " + cause);
    }
}
