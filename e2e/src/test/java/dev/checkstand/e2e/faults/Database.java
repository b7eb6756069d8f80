package dev.checkstand.e2e.faults;

import dev.checkstand.client.Service;
import dev.checkstand.e2e.harness.TestStack;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Optional;

/** A service's database, as its superuser. Each statement gets a new connection, so a restart breaks nothing here. */
public record Database(TestStack stack, Service service) {
    public void run(String sql, Object... values) {
        first(sql, values);
    }

    public long number(String sql, Object... values) {
        return Long.parseLong(first(sql, values).orElseThrow());
    }

    public boolean holds(String condition, Object... values) {
        return first("SELECT " + condition, values).equals(Optional.of("t"));
    }

    /** The first column of the first row, if there is one. */
    public Optional<String> first(String sql, Object... values) {
        try (Connection connection = stack.database(service);
                PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int i = 0; i < values.length; i++) {
                statement.setObject(i + 1, values[i]);
            }
            if (!statement.execute()) {
                return Optional.empty();
            }
            try (ResultSet rows = statement.getResultSet()) {
                return rows.next() ? Optional.ofNullable(rows.getString(1)) : Optional.empty();
            }
        } catch (SQLException e) {
            throw new IllegalStateException(service + ": " + sql, e);
        }
    }
}
