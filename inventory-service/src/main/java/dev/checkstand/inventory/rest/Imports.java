package dev.checkstand.inventory.rest;

import static java.util.Comparator.comparing;

import dev.checkstand.events.Sku;
import dev.checkstand.inventory.domain.Correction;
import dev.checkstand.inventory.domain.Shelves;
import dev.checkstand.inventory.rest.csv.Count;
import dev.checkstand.inventory.rest.csv.CountSheet;
import dev.checkstand.inventory.store.Catalogue;
import dev.checkstand.inventory.store.Stock;
import dev.checkstand.kit.db.Transactions;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Sets a sheet's counts, all or none. A rehearsal without locks finds the errors and the rows that change anything.
 * Only those are then locked, judged again and written, in one transaction of short statements.
 */
@Singleton
class Imports {
    private static final int BATCH = 2_000;

    private final Catalogue catalogue;
    private final Lookalikes lookalikes;
    private final Stock stock;
    private final Transactions transactions;

    Imports(Catalogue catalogue, Lookalikes lookalikes, Stock stock, Transactions transactions) {
        this.catalogue = catalogue;
        this.lookalikes = lookalikes;
        this.stock = stock;
        this.transactions = transactions;
    }

    ImportReport run(CountSheet sheet, Correction correction, boolean dryRun) {
        var rehearsal = new Stocktake(correction);
        List<Count> fresh = new ArrayList<>();
        List<Count> idle = new ArrayList<>();
        List<Count> selling = new ArrayList<>();
        for (List<Count> batch : batches(sheet.counts())) {
            var shelves = new Shelves(catalogue.find(skus(batch)));
            for (Count count : batch) {
                rehearsal
                        .take(count, shelves)
                        .map(change -> change.before() == null ? fresh : change.reserved() == 0 ? idle : selling)
                        .ifPresent(group -> group.add(count));
            }
        }
        lookalikes.check(fresh, sheet, rehearsal.errors());
        ImportReport preview = rehearsal.report(sheet, true);
        if (dryRun) {
            return preview;
        }

        // SKUs with open orders go last, so that they are locked only for the last moments. That breaks the SKU order
        // of locks, and can deadlock with a batch of orders. The rerun keeps to the order, so it happens only once.
        var rerun = new AtomicBoolean();
        return transactions.call(() -> {
            var stocktake = new Stocktake(correction);
            write(fresh, stocktake);
            if (rerun.getAndSet(true)) {
                write(Stream.concat(idle.stream(), selling.stream()).toList(), stocktake);
            } else {
                write(idle, stocktake);
                write(selling, stocktake);
            }
            return stocktake.report(sheet, false);
        });
    }

    private void write(List<Count> counts, Stocktake stocktake) {
        for (List<Count> batch : batches(counts)) {
            Shelves shelves = stock.lock(skus(batch));
            batch.forEach(count -> stocktake.take(count, shelves));
            stock.save(shelves);
        }
    }

    private static List<List<Count>> batches(Collection<Count> counts) {
        List<Count> sorted =
                counts.stream().sorted(comparing(count -> count.sku().value())).toList();
        return IntStream.iterate(0, from -> from < sorted.size(), from -> from + BATCH)
                .mapToObj(from -> sorted.subList(from, Math.min(from + BATCH, sorted.size())))
                .toList();
    }

    private static List<Sku> skus(List<Count> counts) {
        return counts.stream().map(Count::sku).toList();
    }
}
