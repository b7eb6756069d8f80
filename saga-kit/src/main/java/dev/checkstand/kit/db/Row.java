package dev.checkstand.kit.db;

import static java.util.Objects.requireNonNull;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One result row. Each call reads the next column, so a reader lists them as its SELECT does. */
public final class Row {
    private final ResultSet result;
    private int column;

    Row(ResultSet result) {
        this.result = result;
    }

    public String text() throws SQLException {
        return requireNonNull(textOrNull());
    }

    public @Nullable String textOrNull() throws SQLException {
        return result.getString(++column);
    }

    public <T> @Nullable T textOrNull(Function<String, T> parser) throws SQLException {
        String text = textOrNull();
        return text == null ? null : parser.apply(text);
    }

    public int int32() throws SQLException {
        return result.getInt(++column);
    }

    public long int64() throws SQLException {
        return result.getLong(++column);
    }

    public @Nullable Long int64OrNull() throws SQLException {
        return result.getObject(++column, Long.class);
    }

    public boolean bool() throws SQLException {
        return result.getBoolean(++column);
    }

    public UUID uuid() throws SQLException {
        return result.getObject(++column, UUID.class);
    }

    public Instant instant() throws SQLException {
        return requireNonNull(instantOrNull());
    }

    public @Nullable Instant instantOrNull() throws SQLException {
        OffsetDateTime time = result.getObject(++column, OffsetDateTime.class);
        return time == null ? null : time.toInstant();
    }

    public byte @Nullable [] bytesOrNull() throws SQLException {
        return result.getBytes(++column);
    }
}
