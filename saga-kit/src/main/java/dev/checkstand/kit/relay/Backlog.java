package dev.checkstand.kit.relay;

import dev.checkstand.kit.db.Row;
import dev.checkstand.kit.db.Sql;
import dev.checkstand.kit.db.Transactions;
import jakarta.inject.Singleton;
import java.util.List;

/**
 * The outbox rows at or above the watermark, which Kafka may not have. Neither a sequence number nor a time could mark
 * that line, because row 10 can commit after row 11.
 */
@Singleton
class Backlog {
    private static final int PARTITIONS = 3;
    private static final int PAGE_ROWS = 32;
    private static final String UNPUBLISHED = "xid >= (SELECT watermark FROM saga_kit.relay)";

    /** Takes outbox rows, and returns once Kafka has them. */
    interface Sink {
        void publish(List<String> rows) throws InterruptedException;
    }

    private record Numbered(long seq, String events) {}

    private final Sql sql;
    private final Transactions transactions;

    Backlog(Sql sql, Transactions transactions) {
        this.sql = sql;
        this.transactions = transactions;
    }

    /** Publishes all of it in sequence order, a page at a time, with no transaction open meanwhile. */
    void republish(Sink sink) throws InterruptedException {
        // Later rows come through the slot. Sending one from here could put it before an earlier one for its key.
        long last =
                sql.first("SELECT max(seq) FROM saga_kit.outbox", Row::int64).orElseThrow();
        List<Numbered> page = pageAfter(0, last);
        while (!page.isEmpty()) {
            sink.publish(page.stream().map(Numbered::events).toList());
            page = pageAfter(page.get(page.size() - 1).seq(), last);
        }
    }

    /** A dump restored to another server brings transaction ids that mean nothing there. All is then unpublished. */
    void forgetForeignIds() {
        sql.update("""
                WITH foreign_ids AS (
                  UPDATE saga_kit.relay SET watermark = '0'
                   WHERE watermark > pg_snapshot_xmax(pg_current_snapshot()) RETURNING 1)
                UPDATE saga_kit.outbox SET xid = pg_current_xact_id() WHERE EXISTS (SELECT FROM foreign_ids)
                """);
    }

    /** Empties each partition that holds nothing but published rows. The one in use has the latest heartbeat. */
    void purgePublished() {
        for (int turn = 0; turn < PARTITIONS; turn++) {
            String partition = "saga_kit.outbox_" + turn;
            if (isSpent(partition)) {
                transactions.run(() -> {
                    sql.update("SET LOCAL lock_timeout = '100ms'; LOCK TABLE " + partition);
                    if (isSpent(partition)) {
                        sql.update("TRUNCATE " + partition);
                    }
                });
            }
        }
    }

    private boolean isSpent(String partition) {
        return sql.first("SELECT bool_and(NOT " + UNPUBLISHED + ") FROM " + partition, Row::bool)
                .orElseThrow();
    }

    private List<Numbered> pageAfter(long after, long last) {
        return sql.query(
                "SELECT seq, events FROM saga_kit.outbox WHERE seq > ? AND seq <= ? AND events IS NOT NULL AND "
                        + UNPUBLISHED + " ORDER BY seq LIMIT " + PAGE_ROWS,
                row -> new Numbered(row.int64(), row.text()),
                after,
                last);
    }
}
