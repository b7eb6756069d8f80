package dev.checkstand.inventory.store;

import dev.checkstand.events.Sku;
import dev.checkstand.inventory.domain.StockLevel;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;

/** Reads stock, without locking it. */
@Singleton
public class StockLevels implements PanacheRepositoryBase<StockRow, String> {
    public Optional<StockLevel> of(Sku sku) {
        return findByIdOptional(sku.value()).map(StockRow::level);
    }

    public List<StockLevel> after(String sku, int rows) {
        return find("sku > ?1 order by sku", sku).range(0, rows - 1).list().stream()
                .map(StockRow::level)
                .toList();
    }
}
