package dev.checkstand.inventory.store;

import dev.checkstand.events.Sku;
import dev.checkstand.inventory.domain.StockLevel;
import dev.checkstand.kit.db.Columns;
import dev.checkstand.kit.db.Row;
import dev.checkstand.kit.db.Sql;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;

/** Reads stock in bulk, without locks. Unlike entities, what it returns stays in no session until the request ends. */
@Singleton
public class Catalogue {
    static final String SELECT = "SELECT sku, on_hand, reserved, tolerated, edition, movements FROM stock ";

    private final Sql sql;

    Catalogue(Sql sql) {
        this.sql = sql;
    }

    public List<StockLevel> find(Collection<Sku> skus) {
        return sql.query(SELECT + "WHERE sku = ANY(?::text[])", Catalogue::read, Columns.array(skus));
    }

    public List<StockLevel> after(String sku, int rows) {
        return sql.query(SELECT + "WHERE sku > ? ORDER BY sku LIMIT ?", Catalogue::read, sku, rows);
    }

    /** The next SKUs that begin with a zero, or begin or end with a space. */
    public List<Sku> paddedAfter(String sku, int rows) {
        return sql.query("""
                SELECT sku FROM stock WHERE sku > ? AND (sku LIKE '0%' OR sku LIKE ' %' OR sku LIKE '% ')
                 ORDER BY sku LIMIT ?
                """, row -> new Sku(row.text()), sku, rows);
    }

    static StockLevel read(Row row) throws SQLException {
        return new StockLevel(new Sku(row.text()), row.int64(), row.int64(), row.int64(), row.int64(), row.int64());
    }
}
