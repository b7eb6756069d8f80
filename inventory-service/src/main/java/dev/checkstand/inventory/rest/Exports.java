package dev.checkstand.inventory.rest;

import dev.checkstand.inventory.domain.StockLevel;
import dev.checkstand.inventory.rest.csv.StockSheet;
import dev.checkstand.inventory.store.Catalogue;
import dev.checkstand.kit.paging.Downloads;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestMulti;

/** Streams all the stock as CSV. */
@Singleton
class Exports {
    private static final int PAGE = 2_000;

    private final Catalogue catalogue;

    Exports(Catalogue catalogue) {
        this.catalogue = catalogue;
    }

    /**
     * The first page is read before the answer begins, while a database that is down can still be told as a 503.
     */
    RestMulti<byte[]> stream() {
        Stream<byte[]> pages = Stream.iterate(catalogue.after("", PAGE), page -> !page.isEmpty(), this::next)
                .map(StockSheet::rows);
        return Downloads.csv("stock.csv", StockSheet.header(), pages);
    }

    private List<StockLevel> next(List<StockLevel> page) {
        return catalogue.after(page.get(page.size() - 1).sku().value(), PAGE);
    }
}
