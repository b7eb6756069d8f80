package dev.checkstand.inventory.store;

import dev.checkstand.events.Sku;
import dev.checkstand.inventory.domain.StockLevel;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.hibernate.annotations.Immutable;

/** For reading only: {@link Stock} is the write path. */
@Entity
@Immutable
@Table(name = "stock")
class StockRow {
    @Id
    String sku;

    long onHand;
    long reserved;
    long tolerated;
    long edition;
    long movements;

    StockLevel level() {
        return new StockLevel(new Sku(sku), onHand, reserved, tolerated, edition, movements);
    }
}
