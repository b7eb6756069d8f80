package dev.checkstand.kit.outbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.checkstand.kit.Ids;
import dev.checkstand.kit.KitConfig;
import dev.checkstand.kit.db.Sql;
import dev.checkstand.kit.db.Transactions;
import dev.checkstand.kit.event.Envelope;
import dev.checkstand.kit.event.EventTypes;
import dev.checkstand.kit.json.Json;
import dev.checkstand.kit.json.Times;
import dev.checkstand.kit.tracing.Traces;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.function.Function;

/** Publishes events if, and only if, the current transaction commits. */
@Singleton
public class Outbox {
    /** Debezium and PostgreSQL's decoder pay by the row, so a row takes events until it is this long. */
    private static final int ROW_LENGTH = 128 * 1024;

    private final Sql sql;
    private final Transactions transactions;
    private final EventTypes types;
    private final Clock clock;
    private final int maxEventBytes;

    Outbox(Sql sql, Transactions transactions, EventTypes types, Clock clock, KitConfig.Outbox config) {
        this.sql = sql;
        this.transactions = transactions;
        this.types = types;
        this.clock = clock;
        maxEventBytes = config.maxEventBytes();
    }

    /** Events with one key reach a consumer in the order in which they were committed. */
    public void publish(Object key, Object event) {
        publish(List.of(event), ignored -> key);
    }

    public <E> void publish(List<E> events, Function<E, Object> key) {
        String time = Times.format(clock.instant());
        append(events.stream()
                .map(event -> envelope(event, key.apply(event).toString(), time))
                .toList());
    }

    /** Publishes events that have their ids already. */
    public void append(List<Envelope> envelopes) {
        transactions.requireOpen("Publishing an event");
        StringBuilder lines = new StringBuilder();
        for (int i = 0; i < envelopes.size(); i++) {
            envelopes.get(i).appendTo(lines);
            if (lines.length() >= ROW_LENGTH || i == envelopes.size() - 1) {
                sql.write("INSERT INTO saga_kit.outbox (events) VALUES (?)", lines.toString());
                lines.setLength(0);
            }
        }
    }

    private Envelope envelope(Object event, String key, String time) {
        String type = types.nameOf(event.getClass());
        String data = Json.write(event);
        int bytes = data.getBytes(UTF_8).length;
        if (bytes > maxEventBytes) {
            throw new EventTooLarge(type, bytes, maxEventBytes);
        }
        return new Envelope(Ids.next().toString(), type, time, key, Traces.parentFor(key), data);
    }
}
