package dev.checkstand.kit.db;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.sql.Array;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.postgresql.core.BaseConnection;
import org.postgresql.core.Oid;
import org.postgresql.jdbc.PgArray;

/**
 * An array parameter in PostgreSQL's binary form. The driver sends ids and times only as text, and printing and parsing
 * those costs about as much as storing them.
 */
final class BinaryArray {
    private static final long POSTGRES_EPOCH =
            Instant.parse("2000-01-01T00:00:00Z").getEpochSecond();

    private final int type;
    private final byte[] bytes;

    private BinaryArray(int type, byte[] bytes) {
        this.type = type;
        this.bytes = bytes;
    }

    static BinaryArray ofIds(List<@Nullable UUID> ids) {
        return of(
                Oid.UUID_ARRAY,
                Oid.UUID,
                ids,
                id -> 2 * Long.BYTES,
                (out, id) -> out.putLong(id.getMostSignificantBits()).putLong(id.getLeastSignificantBits()));
    }

    static BinaryArray ofTimes(List<@Nullable Instant> times) {
        return of(
                Oid.TIMESTAMPTZ_ARRAY,
                Oid.TIMESTAMPTZ,
                times,
                time -> Long.BYTES,
                (out, time) -> out.putLong(Math.multiplyExact(time.getEpochSecond() - POSTGRES_EPOCH, 1_000_000)
                        + time.getNano() / 1_000));
    }

    static BinaryArray ofTexts(List<@Nullable Object> values) {
        List<byte @Nullable []> encoded = new ArrayList<>(values.size());
        for (Object value : values) {
            encoded.add(value == null ? null : value.toString().getBytes(UTF_8));
        }
        return of(Oid.TEXT_ARRAY, Oid.TEXT, encoded, (byte[] text) -> text.length, ByteBuffer::put);
    }

    Array on(Connection connection) throws SQLException {
        return new PgArray(connection.unwrap(BaseConnection.class), type, bytes);
    }

    private static <V> BinaryArray of(
            int type, int elementType, List<@Nullable V> values, ToIntFunction<V> size, BiConsumer<ByteBuffer, V> put) {
        int length = (5 + values.size()) * Integer.BYTES;
        for (V value : values) {
            length += value == null ? 0 : size.applyAsInt(value);
        }
        // One dimension, which may have nulls and is numbered from 1.
        ByteBuffer out = ByteBuffer.allocate(length).putInt(1).putInt(1).putInt(elementType);
        out.putInt(values.size()).putInt(1);
        for (V value : values) {
            if (value == null) {
                out.putInt(-1);
            } else {
                put.accept(out.putInt(size.applyAsInt(value)), value);
            }
        }
        return new BinaryArray(type, out.array());
    }
}
