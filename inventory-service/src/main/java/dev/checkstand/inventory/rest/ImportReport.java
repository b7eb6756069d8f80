package dev.checkstand.inventory.rest;

import dev.checkstand.events.Sku;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an import did, or would do.
 *
 * @param shortfalls how many of the changed SKUs end with less on hand than is reserved
 * @param changes the first 1,000 of the rows that create or change a SKU: shortfalls, then the rest in the file's order
 */
public record ImportReport(
        boolean dryRun,
        int rows,
        int created,
        int changed,
        int unchanged,
        int shortfalls,
        List<String> ignoredColumns,
        List<Change> changes,
        boolean changesComplete) {

    /** {@code before} is null for a new SKU. */
    public record Change(long row, Sku sku, @Nullable Long before, long onHand, long reserved, long shortfall) {}
}
