package dev.checkstand.inventory.rest.csv;

import dev.checkstand.events.Sku;
import org.jspecify.annotations.Nullable;

/**
 * One row of an import.
 *
 * @param expected what its author believed to be on hand before
 */
public record Count(
        long row, Sku sku, long onHand, @Nullable Long expected) {}
