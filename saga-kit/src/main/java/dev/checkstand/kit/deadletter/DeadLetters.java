package dev.checkstand.kit.deadletter;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.checkstand.kit.Ids;
import dev.checkstand.kit.db.Row;
import dev.checkstand.kit.db.Sql;
import dev.checkstand.kit.deadletter.DeadLetter.Direction;
import dev.checkstand.kit.deadletter.DeadLetter.Status;
import dev.checkstand.kit.event.CloudEventHeaders;
import dev.checkstand.kit.json.Json;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.header.Headers;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The dead-letter table. */
@Singleton
public class DeadLetters {
    private static final Logger LOG = Logger.getLogger(DeadLetters.class);
    private static final int LONGEST_TEXT = 1_000;
    private static final String SELECT = """
            SELECT id, direction, topic, kafka_partition, kafka_offset, encode(substr(key, 1, 200), 'escape'), type,
                   cause, parked_at, status, resolved_at, resolved_by, note
              FROM saga_kit.dead_letters
            """;

    /** Header values are ISO 8859-1, which keeps any bytes as they were. */
    public record StoredHeaders(Map<String, String> values) {
        public static StoredHeaders of(Headers headers) {
            Map<String, String> values = new TreeMap<>();
            headers.forEach(header -> values.put(header.key(), new String(orEmpty(header.value()), ISO_8859_1)));
            return new StoredHeaders(values);
        }
    }

    private final Sql sql;

    DeadLetters(Sql sql) {
        this.sql = sql;
    }

    public void parkIncoming(ConsumerRecord<byte[], byte[]> record, Throwable cause) {
        park(Direction.INCOMING, record, cause);
    }

    public void parkOutgoing(ProducerRecord<byte[], byte[]> refused, Throwable cause) {
        var record = new ConsumerRecord<>(refused.topic(), -1, -1, refused.key(), refused.value());
        refused.headers().forEach(record.headers()::add);
        park(Direction.OUTGOING, record, cause);
    }

    public List<DeadLetter> list(Status status, UUID after, int limit) {
        return sql.query(
                SELECT + "WHERE status = ? AND id > ? ORDER BY id LIMIT ?",
                DeadLetters::read,
                status.name(),
                after,
                limit);
    }

    public long waiting() {
        return sql.first("SELECT count(*) FROM saga_kit.dead_letters WHERE status = 'WAITING'", Row::int64)
                .orElseThrow();
    }

    public Optional<DeadLetter> find(UUID id) {
        return sql.first(SELECT + "WHERE id = ?", DeadLetters::read, id);
    }

    /** The record as it was parked. */
    public ConsumerRecord<byte[], byte[]> recordOf(DeadLetter letter) {
        Sql.Reader<ConsumerRecord<byte[], byte[]>> reader = row -> {
            var record = new ConsumerRecord<>(
                    letter.topic(), letter.partition(), letter.offset(), row.bytesOrNull(), row.bytesOrNull());
            Json.read(row.text(), StoredHeaders.class)
                    .values()
                    .forEach((name, value) -> record.headers().add(name, value.getBytes(ISO_8859_1)));
            return record;
        };
        return sql.first("SELECT key, value, headers FROM saga_kit.dead_letters WHERE id = ?", reader, letter.id())
                .orElseThrow();
    }

    /** False if it was not waiting. */
    public boolean resolve(UUID id, Status status, String operator, @Nullable String note) {
        return 1 == sql.update("""
                UPDATE saga_kit.dead_letters SET status = ?, resolved_at = now(), resolved_by = ?, note = ?
                 WHERE id = ? AND status = 'WAITING'
                """, status.name(), operator, note, id);
    }

    public void failedAgain(UUID id, Throwable cause) {
        sql.update("UPDATE saga_kit.dead_letters SET cause = ? WHERE id = ?", storable(cause.toString()), id);
    }

    private void park(Direction direction, ConsumerRecord<byte[], byte[]> record, Throwable cause) {
        StoredHeaders headers = StoredHeaders.of(record.headers());
        String type = headers.values().get(CloudEventHeaders.TYPE);
        String place = record.topic() + "-" + record.partition() + "@" + record.offset();
        String identity = place + headers.values().get(CloudEventHeaders.ID);
        int parked = sql.update(
                """
                INSERT INTO saga_kit.dead_letters
                       (id, digest, direction, topic, kafka_partition, kafka_offset, key, headers, value, type, cause)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                -- An outgoing letter counts as replayed once it is in the outbox, and Kafka may refuse it again.
                ON CONFLICT (digest) DO UPDATE SET status = 'WAITING', resolved_at = NULL, resolved_by = NULL
                WHERE dead_letters.direction = 'OUTGOING' AND dead_letters.status = 'REPLAYED'
                """,
                Ids.next(),
                Ids.digest(identity.getBytes(UTF_8), orEmpty(record.value())),
                direction.name(),
                record.topic(),
                record.partition(),
                record.offset(),
                record.key(),
                Json.write(headers),
                record.value(),
                type == null ? null : storable(type),
                storable(cause.toString()));
        if (parked == 1) {
            String key = new String(orEmpty(record.key()), UTF_8).replaceAll("\\p{Cntrl}", "?");
            LOG.warnf(
                    "Parked %s, about %.100s, as a dead letter: %s",
                    place, key, cause.getClass().getName());
        }
    }

    private static DeadLetter read(Row row) throws SQLException {
        return new DeadLetter(
                row.uuid(),
                Direction.valueOf(row.text()),
                row.text(),
                row.int32(),
                row.int64(),
                row.textOrNull(),
                row.textOrNull(),
                row.text(),
                row.instant(),
                Status.valueOf(row.text()),
                row.instantOrNull(),
                row.textOrNull(),
                row.textOrNull());
    }

    /** PostgreSQL's text cannot hold NUL, and a letter that could not be parked would block its partition. */
    private static String storable(String text) {
        return text.substring(0, Math.min(text.length(), LONGEST_TEXT)).replace('\0', '\uFFFD');
    }

    private static byte[] orEmpty(byte @Nullable [] bytes) {
        return Objects.requireNonNullElse(bytes, new byte[0]);
    }
}
