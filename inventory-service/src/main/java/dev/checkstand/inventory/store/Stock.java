package dev.checkstand.inventory.store;

import dev.checkstand.events.Sku;
import dev.checkstand.inventory.domain.Shelves;
import dev.checkstand.inventory.domain.StockLevel;
import dev.checkstand.kit.db.Columns;
import dev.checkstand.kit.db.Sql;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.List;

/** The one write path for stock and its movements: lock, change the {@link Shelves}, save. */
@Singleton
public class Stock {
    private static final String ROWS = Columns.rows("text, bigint, bigint, bigint, bigint, bigint");
    private static final String INSERT = """
            INSERT INTO stock (sku, on_hand, reserved, tolerated, edition, movements)
            SELECT * FROM %s AS new
             ORDER BY 1
            """.formatted(ROWS);
    private static final String UPDATE = """
            UPDATE stock SET on_hand = new.on_hand, reserved = new.reserved, tolerated = new.tolerated,
                             edition = new.edition, movements = new.movements
              FROM %s AS new (sku, on_hand, reserved, tolerated, edition, movements)
             WHERE stock.sku = new.sku
            """.formatted(ROWS);

    private final Sql sql;
    private final Movements movements;

    Stock(Sql sql, Movements movements) {
        this.movements = movements;
        this.sql = sql;
    }

    /** Locks in SKU order, so that baskets [A, B] and [B, A] cannot deadlock. Reservations are locked first. */
    public Shelves lock(Collection<Sku> skus) {
        if (skus.isEmpty()) {
            return new Shelves(List.of());
        }
        return new Shelves(sql.query(
                Catalogue.SELECT + "WHERE sku = ANY(?::text[]) ORDER BY sku FOR UPDATE",
                Catalogue::read,
                Columns.array(skus)));
    }

    public void save(Shelves shelves) {
        // A SKU that did not exist could not be locked. Of two who create it, one fails here and is rerun.
        sql.updateAll(INSERT, columns(shelves.created()));
        sql.updateAll(UPDATE, columns(shelves.changed()));
        movements.append(shelves.entries());
    }

    private static Columns<StockLevel> columns(List<StockLevel> levels) {
        return Columns.of(levels)
                .text(StockLevel::sku)
                .number(StockLevel::onHand)
                .number(StockLevel::reserved)
                .number(StockLevel::tolerated)
                .number(StockLevel::edition)
                .number(StockLevel::movements);
    }
}
