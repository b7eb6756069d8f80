package dev.checkstand.kit.relay;

import static dev.checkstand.kit.testing.Reader.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.checkstand.kit.Ids;
import dev.checkstand.kit.db.Row;
import dev.checkstand.kit.db.Sql;
import dev.checkstand.kit.db.Transactions;
import dev.checkstand.kit.deadletter.DeadLetter;
import dev.checkstand.kit.deadletter.DeadLetters;
import dev.checkstand.kit.outbox.EventTooLarge;
import dev.checkstand.kit.outbox.Outbox;
import dev.checkstand.kit.testing.Reader;
import dev.checkstand.kit.testing.Reader.Note;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RelayTest {
    private final String subject = UUID.randomUUID().toString();

    @Inject
    Outbox outbox;

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    @Inject
    Reader reader;

    @Inject
    RelayReport report;

    @Inject
    Slot slot;

    @Inject
    Backlog backlog;

    @Inject
    DeadLetters deadLetters;

    @Test
    void aRolledBackTransactionPublishesNothing() {
        publish("before");
        assertThatThrownBy(() -> transactions.run(() -> {
                    publish("rolled back");
                    throw new IllegalStateException("changed my mind");
                }))
                .hasMessage("changed my mind");
        publish("after \t\n\"ключ\"");

        reader.gets(subject, "before", "after \t\n\"ключ\"");
    }

    @Test
    void publishingNeedsATransactionAndAnEventThatFits() {
        assertThatThrownBy(() -> outbox.publish(subject, new Note(subject, "loose")))
                .hasMessageContaining("needs a transaction");
        assertThatThrownBy(() -> publish("x".repeat(2_000_000))).isInstanceOf(EventTooLarge.class);
    }

    @Test
    void fiveThousandEventsOfOneTransactionArriveInOrder() {
        String[] texts = IntStream.range(0, 5_000).mapToObj(String::valueOf).toArray(String[]::new);

        publish(texts);

        reader.gets(subject, texts);
    }

    @Test
    void anEventThatKafkaRefusesIsParkedAndItsNeighboursGoOn() {
        publish("before", "x".repeat(1_500_000), "after");

        reader.gets(subject, "before", "after");
        assertThat(deadLetters.list(DeadLetter.Status.WAITING, Ids.FIRST, 1_000))
                .filteredOn(letter -> subject.equals(letter.key()))
                .singleElement()
                .satisfies(letter -> assertThat(letter.direction()).isEqualTo(DeadLetter.Direction.OUTGOING));
    }

    @Test
    void aLostSlotLosesNothingNotEvenARowThatCommittedLate() {
        var inserted = new CompletableFuture<Void>();
        var mayCommit = new CompletableFuture<Void>();
        var late = CompletableFuture.runAsync(() -> transactions.run(() -> {
            sql.update("SET LOCAL idle_in_transaction_session_timeout = 0");
            publish("late");
            inserted.complete(null);
            mayCommit.join();
        }));
        inserted.join();
        publish("early");
        reader.gets(subject, "early");
        awaitHeartbeat();

        withoutRelay(() -> {
            mayCommit.complete(null);
            late.join();
            publish("backlog");
            backlog.purgePublished();
        });

        reader.gets(subject, "early", "late", "backlog");
    }

    @Test
    void aDumpRestoredToAYoungerServerIsPublishedWhole() {
        awaitHeartbeat();

        withoutRelay(() -> {
            sql.update("UPDATE saga_kit.relay SET watermark = '4000000000'");
            publish("after the restore");
        });

        reader.gets(subject, "after the restore");
        assertThat(sql.first("SELECT watermark <= pg_current_xact_id() FROM saga_kit.relay", Row::bool))
                .contains(true);
    }

    @Test
    void onlyAPartitionOfPublishedRowsIsPurged() {
        int spare = sql.first("SELECT (extract(epoch FROM now())::bigint / 30 + 2) % 3", Row::int32)
                .orElseThrow();
        String marker = "SELECT true FROM saga_kit.outbox WHERE horizon = 3";
        sql.update("INSERT INTO saga_kit.outbox (turn, xid, horizon, beat_at) VALUES (?, '4000000000', 3, 0)", spare);

        backlog.purgePublished();
        assertThat(sql.first(marker, Row::bool)).isPresent();

        sql.update("UPDATE saga_kit.outbox SET xid = '3' WHERE horizon = 3");
        eventually().until(() -> {
            backlog.purgePublished();
            return sql.first(marker, Row::bool).isEmpty();
        });
    }

    /** Debezium's internals may change. If the hand-off came apart, all would work, and each hop be slower. */
    @Test
    void theEngineWaitsOnTheHandOff() {
        awaitHeartbeat();

        eventually()
                .until(() -> Thread.getAllStackTraces().values().stream()
                        .flatMap(Arrays::stream)
                        .anyMatch(frame -> frame.getClassName().equals(HandOff.Task.class.getName())));
    }

    /** Takes the lease as a replica that then does nothing, and drops the slot. */
    private void withoutRelay(Runnable meanwhile) {
        sql.update("UPDATE saga_kit.relay SET owner = 'test', leased_until = 'infinity'");
        String name = slot.seize();
        eventually().until(() -> !report.status().streaming());
        meanwhile.run();
        sql.query("SELECT pg_drop_replication_slot(?)::text", Row::text, name);
        sql.update("UPDATE saga_kit.relay SET leased_until = '-infinity'");
    }

    private void awaitHeartbeat() {
        long now = System.currentTimeMillis();
        eventually()
                .until(() -> sql.first("SELECT beat_at > ? FROM saga_kit.relay", Row::bool, now)
                        .orElseThrow());
    }

    private void publish(String... texts) {
        List<Note> notes =
                Arrays.stream(texts).map(text -> new Note(subject, text)).toList();
        transactions.run(() -> outbox.publish(notes, Note::subject));
    }
}
