package dev.checkstand.kit.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.checkstand.kit.Ids;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.Phaser;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class TransactionsTest {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    @BeforeEach
    void twoCounters() {
        sql.update("""
                DROP TABLE IF EXISTS counters;
                CREATE TABLE counters (id int PRIMARY KEY, n int CHECK (n >= 0));
                INSERT INTO counters VALUES (1, 0), (2, 0)
                """);
    }

    @Test
    void everyConnectionHasItsThreeTimeouts() {
        for (String timeout : List.of("statement_timeout", "lock_timeout", "idle_in_transaction_session_timeout")) {
            assertThat(sql.first("SELECT current_setting(?)", Row::text, timeout)
                            .orElseThrow())
                    .isNotEqualTo("0");
        }
    }

    @Test
    void theVictimOfADeadlockIsRerunWhole() {
        var bothHoldOne = new Phaser(2);
        var attempts = new AtomicInteger();
        var threads = Executors.newFixedThreadPool(2);

        var crossed = IntStream.of(1, 2)
                .mapToObj(first -> threads.submit(() -> transactions.run(() -> {
                    sql.update("UPDATE counters SET n = n + 1 WHERE id = ?", first);
                    if (attempts.incrementAndGet() <= 2) {
                        bothHoldOne.arriveAndAwaitAdvance();
                    }
                    sql.update("UPDATE counters SET n = n + 1 WHERE id = ?", 3 - first);
                })))
                .toList();
        threads.shutdown();

        crossed.forEach(transaction -> assertThat(transaction).succeedsWithin(PATIENCE));
        assertThat(attempts.get()).isGreaterThan(2);
        assertThat(sql.query("SELECT n FROM counters", Row::int32)).containsExactly(2, 2);
    }

    @Test
    void gatheredWritesAreSeenByTheNextQueryAndFailTheirTransaction() {
        String increment = "UPDATE counters SET n = n + ? WHERE id = 1";
        String read = "SELECT n FROM counters WHERE id = 1";

        assertThat(transactions.callGathering(() -> {
                    IntStream.rangeClosed(1, 30).forEach(n -> sql.write(increment, n));
                    List<Integer> seen = sql.query(read, Row::int32);
                    sql.write(increment, 1);
                    return seen;
                }))
                .containsExactly(465);
        assertThatThrownBy(() -> transactions.callGathering(() -> {
                    sql.write(increment, 1);
                    sql.write(increment, -1_000);
                    return true;
                }))
                .hasMessageContaining("check constraint");

        assertThat(sql.query(read, Row::int32)).containsExactly(466);
    }

    @Test
    void columnsArriveAsTheyWereSent() {
        record Sent(String id, Instant time, String text, long number) {}
        List<Sent> rows = List.of(
                new Sent(
                        Ids.LAST.toString(),
                        Instant.parse("1969-12-31T23:59:59.999999Z"),
                        "{\"ключ\", NULL}\\😀",
                        Long.MIN_VALUE),
                new Sent(null, null, null, 0),
                new Sent(Ids.next().toString(), Instant.parse("2999-01-01T00:00:00.001Z"), "", Long.MAX_VALUE));

        List<Sent> arrived = sql.query(
                Columns.rows("uuid, timestamptz, text, bigint"),
                row -> new Sent(row.textOrNull(), row.instantOrNull(), row.textOrNull(), row.int64()),
                Columns.of(rows)
                        .id(row -> row.id() == null ? null : UUID.fromString(row.id()))
                        .time(Sent::time)
                        .text(Sent::text)
                        .number(Sent::number)
                        .arrays());

        assertThat(arrived).isEqualTo(rows);
    }

    @Test
    void aCallToTheOutsideIsRefusedInsideATransaction() {
        transactions.requireNone("Calling out");

        assertThatThrownBy(() -> transactions.run(() -> transactions.requireNone("Calling out")))
                .hasMessage("Calling out must not happen inside a transaction");
    }

    @Test
    void aRequestThatBreaksASharedCommitFailsAlone() {
        var firstBatchMayEnd = new CompletableFuture<Void>();
        List<Integer> batchSizes = new ArrayList<>();
        try (var commits = new GroupCommit<Integer, Integer>("test", transactions, values -> {
            firstBatchMayEnd.join();
            batchSizes.add(values.size());
            values.forEach(value -> sql.update("INSERT INTO counters VALUES (?, ?)", 100 + value, value));
            return values;
        })) {
            var answers = IntStream.of(1, 2, 3, -1, 4, 5)
                    .mapToObj(value -> commits.submit(value, 0))
                    .toList();
            firstBatchMayEnd.complete(null);

            assertThat(answers.get(5)).succeedsWithin(PATIENCE).isEqualTo(5);
            assertThat(answers)
                    .filteredOn(CompletableFuture::isCompletedExceptionally)
                    .containsExactly(answers.get(3));
            assertThat(batchSizes).anyMatch(size -> size > 1);
            assertThat(sql.query("SELECT n FROM counters WHERE id > 2 ORDER BY n", Row::int32))
                    .containsExactly(1, 2, 3, 4, 5);
        }
    }

    @Test
    void aFullQueueRefusesAtOnceAndWhatItTookIsDone() {
        var mayEnd = new CompletableFuture<Void>();
        try (var commits = new GroupCommit<Integer, Integer>("test", transactions, values -> {
            mayEnd.join();
            return values;
        })) {
            var answers = IntStream.range(0, 100)
                    .mapToObj(value -> commits.submit(value, 1_000_000))
                    .toList();

            assertThat(answers.get(99))
                    .failsWithin(Duration.ZERO)
                    .withThrowableThat()
                    .withCauseInstanceOf(RejectedExecutionException.class);
            mayEnd.complete(null);
            assertThat(answers.get(20)).succeedsWithin(PATIENCE).isEqualTo(20);
        }
    }
}
