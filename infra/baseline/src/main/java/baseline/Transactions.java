package baseline;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.sql.SQLException;
import javax.sql.DataSource;

/** The saga's local transactions. Each is idempotent and takes one round trip, commit included. */
final class Transactions {
    private static final String INSERT_ORDER = """
      WITH o AS (
        INSERT INTO orders (id, customer_id, currency, total) VALUES (?, ?, ?, ?)
        ON CONFLICT DO NOTHING RETURNING id)
      INSERT INTO order_lines
      SELECT o.id, l.n, l.sku, l.quantity, l.price
      FROM o, unnest(?::text[], ?::int[], ?::bigint[]) WITH ORDINALITY l(sku, quantity, price, n)
      """;

    private final DataSource orders;
    private final DataSource inventory;
    private final DataSource payments;

    Transactions(int postgresPort) {
        orders = pool(postgresPort, "orders", 16);
        // Few connections, so that orders for one hot SKU queue here and not on its row lock.
        inventory = pool(postgresPort, "inventory", 4);
        payments = pool(postgresPort, "payments", 8);
    }

    static DataSource pool(int postgresPort, String database, int size) {
        var config = new HikariConfig();
        config.setJdbcUrl("jdbc:postgresql://127.0.0.1:" + postgresPort + "/" + database);
        config.setUsername("postgres");
        config.setMaximumPoolSize(size);
        return new HikariDataSource(config);
    }

    boolean insert(String id, Order o) {
        return execute(
                orders,
                INSERT_ORDER,
                id,
                o.customerId(),
                o.currency(),
                o.total(),
                o.skus(),
                o.quantities(),
                o.unitPrices());
    }

    boolean reserve(String id, Order o) {
        return execute(inventory, "SELECT reserve(?, ?::text[], ?)", id, o.skus(), o.quantities());
    }

    boolean debit(String id, Order o) {
        return execute(payments, "SELECT debit(?, ?, ?, ?)", id, o.customerId(), o.currency(), o.total());
    }

    boolean release(String id) {
        return execute(inventory, "SELECT release(?)", id);
    }

    boolean settle(String id, String status) {
        return execute(orders, "UPDATE orders SET status = ? WHERE id = ? AND status = 'PENDING'", status, id);
    }

    /** Returns the boolean that the statement selects, or true if it selects nothing. */
    private static boolean execute(DataSource database, String sql, Object... arguments) {
        try (var connection = database.getConnection();
                var statement = connection.prepareStatement(sql)) {
            for (int i = 0; i < arguments.length; i++) {
                statement.setObject(i + 1, arguments[i]);
            }
            if (!statement.execute()) {
                return true;
            }
            var result = statement.getResultSet();
            return result.next() && result.getBoolean(1);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }
}
