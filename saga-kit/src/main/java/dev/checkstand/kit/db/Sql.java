package dev.checkstand.kit.db;

import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** Runs one statement, in the current transaction if there is one. {@link Columns} makes parameters for unnest. */
@Singleton
public class Sql {
    /** Makes a value of the current row. */
    public interface Reader<T> {
        T read(Row row) throws SQLException;
    }

    /** An unchecked {@link SQLException}. {@link Failures} tells the kinds apart. */
    public static final class Failed extends RuntimeException {
        private static final long serialVersionUID = 1;

        Failed(SQLException cause) {
            super(cause.getMessage(), cause);
        }
    }

    private static final class Writes {
        final List<String> statements = new ArrayList<>();
        final List<@Nullable Object> parameters = new ArrayList<>();
    }

    private static final ThreadLocal<Writes> GATHERED = new ThreadLocal<>();

    /** A statement takes at most 65,535 parameters, and the driver keeps each text that it has seen. */
    private static final int MOST_GATHERED = 12;

    private final DataSource dataSource;

    Sql(DataSource dataSource) {
        this.dataSource = dataSource;
    }

    public <T> List<T> query(String sql, Reader<T> reader, @Nullable Object... parameters) {
        sendGathered();
        try (Connection connection = dataSource.getConnection();
                PreparedStatement statement = connection.prepareStatement(sql)) {
            bind(statement, parameters);
            try (ResultSet result = statement.executeQuery()) {
                List<T> values = new ArrayList<>();
                while (result.next()) {
                    values.add(reader.read(new Row(result)));
                }
                return values;
            }
        } catch (SQLException e) {
            throw new Failed(e);
        }
    }

    public <T> Optional<T> first(String sql, Reader<T> reader, @Nullable Object... parameters) {
        return query(sql, reader, parameters).stream().findFirst();
    }

    /** Returns the number of rows changed. */
    public int update(String sql, @Nullable Object... parameters) {
        sendGathered();
        try (Connection connection = dataSource.getConnection();
                PreparedStatement statement = connection.prepareStatement(sql)) {
            bind(statement, parameters);
            statement.execute();
            return statement.getUpdateCount();
        } catch (SQLException e) {
            throw new Failed(e);
        }
    }

    /** An update whose count is of no interest, so that {@link #gathering} can put it off. */
    public void write(String sql, @Nullable Object... parameters) {
        Writes writes = GATHERED.get();
        if (writes == null) {
            update(sql, parameters);
            return;
        }
        writes.statements.add(sql);
        Collections.addAll(writes.parameters, parameters);
        if (writes.statements.size() == MOST_GATHERED) {
            sendGathered();
        }
    }

    /** Like {@link #write}, with the columns as parameters, and nothing sent if they have no rows. */
    public void updateAll(String sql, Columns<?> columns) {
        if (!columns.isEmpty()) {
            write(sql, columns.arrays());
        }
    }

    /** Runs work whose consecutive writes share one round trip. */
    <T> T gathering(Supplier<T> work) {
        if (GATHERED.get() != null) {
            return work.get();
        }
        GATHERED.set(new Writes());
        try {
            T result = work.get();
            sendGathered();
            return result;
        } finally {
            GATHERED.remove();
        }
    }

    private void sendGathered() {
        Writes writes = GATHERED.get();
        if (writes != null && !writes.statements.isEmpty()) {
            GATHERED.set(new Writes());
            update(String.join(";", writes.statements), writes.parameters.toArray());
        }
    }

    private static void bind(PreparedStatement statement, @Nullable Object[] parameters) throws SQLException {
        for (int i = 0; i < parameters.length; i++) {
            Object value = parameters[i];
            if (value instanceof BinaryArray array) {
                statement.setArray(i + 1, array.on(statement.getConnection()));
            } else {
                statement.setObject(i + 1, value instanceof Instant time ? time.atOffset(ZoneOffset.UTC) : value);
            }
        }
    }
}
