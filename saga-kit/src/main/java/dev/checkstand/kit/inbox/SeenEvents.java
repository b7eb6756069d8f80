package dev.checkstand.kit.inbox;

import static java.util.Objects.requireNonNull;

import dev.checkstand.kit.KitConfig;
import dev.checkstand.kit.Loop;
import dev.checkstand.kit.db.Columns;
import dev.checkstand.kit.db.Row;
import dev.checkstand.kit.db.Sql;
import dev.checkstand.kit.db.Transactions;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.IntStream;

/**
 * The dedup table: a ring of six partitions that take turns by event time. One is the present, three are the time to
 * remember, one takes events from a clock that runs ahead, and the sixth is being emptied.
 */
@Singleton
class SeenEvents {
    private static final int PARTITIONS = 6;
    private static final List<String> RECORD = IntStream.range(0, PARTITIONS)
            .mapToObj(partition -> """
                WITH seen AS (SELECT event_id FROM saga_kit.inbox_%1$s WHERE event_id = ANY(?::uuid[])),
                new AS (INSERT INTO saga_kit.inbox_%1$s
                        SELECT id, %1$s FROM (SELECT unnest(?::uuid[])) given (id)
                        WHERE id NOT IN (SELECT event_id FROM seen) ORDER BY id)
                SELECT event_id FROM seen
                """.formatted(partition))
            .toList();

    private final Sql sql;
    private final Transactions transactions;
    private final Clock clock;
    private final Duration turn;
    private final Loop forgetting = new Loop("inbox-purge", this::forgetOldest);

    SeenEvents(Sql sql, Transactions transactions, Clock clock, KitConfig.Inbox config) {
        this.sql = sql;
        this.transactions = transactions;
        this.clock = clock;
        turn = config.remember().dividedBy(3);
    }

    void start(@Observes StartupEvent event) {
        forgetting.start();
    }

    void stop(@Observes ShutdownEvent event) {
        forgetting.close();
    }

    /** Records these events as seen, and returns those that were not, once each. */
    <E> List<Received<E>> keepNew(List<Received<E>> events) {
        Map<Integer, Set<UUID>> byPartition = new TreeMap<>();
        for (Received<E> event : events) {
            byPartition
                    .computeIfAbsent(partitionAt(event.time()), none -> new HashSet<>())
                    .add(event.id());
        }
        byPartition.forEach((partition, ids) -> record(partition, ids).forEach(ids::remove));
        return events.stream()
                .filter(event -> requireNonNull(byPartition.get(partitionAt(event.time())))
                        .remove(event.id()))
                .toList();
    }

    /**
     * Returns the ids that were there already. ON CONFLICT would log each row twice. Where two consumers race, the
     * loser's insert fails, and its rerun finds the winner's rows.
     */
    private List<UUID> record(int partition, Set<UUID> ids) {
        Object array = Columns.ids(ids, id -> id);
        return sql.query(RECORD.get(partition), Row::uuid, array, array);
    }

    private Duration forgetOldest() {
        String oldest = "saga_kit.inbox_" + partitionAt(clock.instant().plus(turn.multipliedBy(2)));
        if (sql.first("SELECT true FROM " + oldest + " LIMIT 1", Row::bool).isPresent()) {
            transactions.run(() -> sql.update("SET LOCAL lock_timeout = '100ms'; TRUNCATE " + oldest));
        }
        return turn.dividedBy(4);
    }

    private int partitionAt(Instant time) {
        return Math.floorMod(time.toEpochMilli() / turn.toMillis(), PARTITIONS);
    }
}
