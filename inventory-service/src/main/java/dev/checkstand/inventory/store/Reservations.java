package dev.checkstand.inventory.store;

import dev.checkstand.events.Item;
import dev.checkstand.events.OrderId;
import dev.checkstand.events.Shortage;
import dev.checkstand.inventory.domain.Reservation;
import dev.checkstand.kit.db.Columns;
import dev.checkstand.kit.db.Locked;
import dev.checkstand.kit.db.Row;
import dev.checkstand.kit.db.Sql;
import dev.checkstand.kit.json.Json;
import dev.checkstand.kit.paging.Sized;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.UUID;

/** The reservations table. */
@Singleton
public class Reservations {
    private static final String SELECT = "SELECT order_id, order_version, status, items, shortages FROM reservations ";

    private static final String ROWS = Columns.rows("uuid, int, text, text, text");
    private static final String INSERT = """
            INSERT INTO reservations (order_id, order_version, status, items, shortages)
            SELECT * FROM %s AS new
            """.formatted(ROWS);
    private static final String UPDATE = """
            UPDATE reservations
               SET order_version = new.version, status = new.status, items = new.items, shortages = new.shortages
              FROM %s AS new (id, version, status, items, shortages)
             WHERE order_id = new.id
            """.formatted(ROWS);

    private final Sql sql;

    Reservations(Sql sql) {
        this.sql = sql;
    }

    public Locked<OrderId, Reservation> lock(Collection<OrderId> orders) {
        return new Locked<>(
                sql.query(
                        SELECT + "WHERE order_id = ANY(?::uuid[]) ORDER BY order_id FOR UPDATE",
                        Reservations::read,
                        Columns.ids(orders, OrderId::value)),
                Reservation::orderId);
    }

    public void save(Locked<OrderId, Reservation> reservations) {
        sql.updateAll(INSERT, columns(reservations.created()));
        sql.updateAll(UPDATE, columns(reservations.changed()));
    }

    public List<Reservation> find(Collection<OrderId> orders) {
        return sql.query(
                SELECT + "WHERE order_id = ANY(?::uuid[]) ORDER BY order_id",
                Reservations::read,
                Columns.ids(orders, OrderId::value));
    }

    /** The next orders that have a reservation, each with the size of it. */
    public List<Sized<OrderId>> after(UUID after, int rows) {
        return sql.query("""
                SELECT order_id, octet_length(items) + octet_length(shortages) FROM reservations
                 WHERE order_id > ? ORDER BY order_id LIMIT ?
                """, row -> new Sized<>(new OrderId(row.uuid()), row.int32()), after, rows);
    }

    private static Reservation read(Row row) throws SQLException {
        return new Reservation(
                new OrderId(row.uuid()),
                row.int32(),
                Reservation.Status.valueOf(row.text()),
                List.of(Json.read(row.text(), Item[].class)),
                List.of(Json.read(row.text(), Shortage[].class)));
    }

    private static Columns<Reservation> columns(List<Reservation> reservations) {
        return Columns.of(reservations)
                .id(reservation -> reservation.orderId().value())
                .number(Reservation::orderVersion)
                .text(Reservation::status)
                .text(reservation -> Json.write(reservation.items()))
                .text(reservation -> Json.write(reservation.shortages()));
    }
}
