package dev.checkstand.inventory.rest;

import dev.checkstand.inventory.domain.StockLevel;
import dev.checkstand.inventory.rest.csv.StockSheet;
import dev.checkstand.inventory.store.Catalogue;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.HttpHeaders;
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
     * A page is read only when the client has taken the one before, so a slow client holds no thread and no connection.
     * The first is read before the answer begins, while a database that is down can still be told as a 503.
     */
    RestMulti<byte[]> stream() {
        Stream<byte[]> pages = Stream.iterate(catalogue.after("", PAGE), page -> !page.isEmpty(), this::next)
                .map(StockSheet::rows);
        Multi<byte[]> file = Multi.createBy()
                .concatenating()
                .streams(
                        Multi.createFrom().item(StockSheet.header()),
                        Multi.createFrom().items(pages))
                .runSubscriptionOn(Infrastructure.getDefaultWorkerPool());
        return RestMulti.fromMultiData(file)
                .header(HttpHeaders.CONTENT_TYPE, "text/csv;charset=UTF-8")
                .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"stock.csv\"")
                .build();
    }

    private List<StockLevel> next(List<StockLevel> page) {
        return catalogue.after(page.get(page.size() - 1).sku().value(), PAGE);
    }
}
