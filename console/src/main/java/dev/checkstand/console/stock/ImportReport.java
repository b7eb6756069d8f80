package dev.checkstand.console.stock;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an import did, or would do. */
public record ImportReport(
        int rows,
        int created,
        int changed,
        int unchanged,
        int shortfalls,
        List<String> ignoredColumns,
        List<Change> changes,
        boolean changesComplete) {

    /** {@code before} is null for a new SKU. */
    public record Change(long row, String sku, @Nullable Long before, long onHand, long shortfall) {
        public long difference() {
            return onHand - requireNonNullElse(before, 0L);
        }
    }
}
