package dev.checkstand.order.store;

import dev.checkstand.kit.db.Row;
import dev.checkstand.kit.db.Sql;
import dev.checkstand.kit.json.Json;
import dev.checkstand.order.domain.Endpoint;
import jakarta.inject.Singleton;
import java.net.URI;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** The webhook endpoints, of which there are few. */
@Singleton
public class Endpoints {
    private static final String SELECT =
            "SELECT id, url, secret, types, created_by, created_at FROM webhook_endpoints ";

    private final Sql sql;

    Endpoints(Sql sql) {
        this.sql = sql;
    }

    public List<Endpoint> all() {
        return sql.query(SELECT + "ORDER BY id", Endpoints::read);
    }

    public Optional<Endpoint> find(UUID id) {
        return sql.first(SELECT + "WHERE id = ?", Endpoints::read, id);
    }

    public void add(Endpoint endpoint) {
        sql.update(
                "INSERT INTO webhook_endpoints VALUES (?, ?, ?, ?, ?, ?)",
                endpoint.id(),
                endpoint.url().toString(),
                endpoint.secret(),
                Json.write(endpoint.types()),
                endpoint.createdBy(),
                endpoint.createdAt());
    }

    public boolean remove(UUID id) {
        return sql.update("DELETE FROM webhook_endpoints WHERE id = ?", id) == 1;
    }

    private static Endpoint read(Row row) throws SQLException {
        return new Endpoint(
                row.uuid(),
                URI.create(row.text()),
                row.text(),
                List.of(Json.read(row.text(), String[].class)),
                row.text(),
                row.instant());
    }
}
