package dev.checkstand.kit.jobs;

import dev.checkstand.kit.db.Columns;
import dev.checkstand.kit.db.Row;
import dev.checkstand.kit.db.Sql;
import dev.checkstand.kit.db.Transactions;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Claims jobs, keeps them claimed and gives them back. All times are the database's, so replicas need not agree. */
@Singleton
class Leases {
    /** A killed replica's jobs are free again this soon. A live one renews its leases. */
    static final Duration TERM = Duration.ofSeconds(10);

    /** The earliest job of one priority in one lane. */
    record Head(String kind, String lane, int priority, long millisUntilDue) {}

    record Lease(Job job, UUID id, int failures, @Nullable String traceparent) {}

    record Ended(Lease lease, Next next) {}

    /** A job of low priority may go on for months, and is left out of its trace. */
    private static final String CLAIM = """
            WITH due AS MATERIALIZED (
              SELECT kind, key FROM saga_kit.jobs WHERE kind = ? AND lane = ? AND due_at <= now() AND %s
                 FOR UPDATE SKIP LOCKED)
            UPDATE saga_kit.jobs job
               SET lease = gen_random_uuid(), due_at = now() + interval '%d s', asked_for = NULL
              FROM due WHERE (job.kind, job.key) = (due.kind, due.key)
            RETURNING job.kind, job.lane, job.key, job.lease, job.failures, CASE WHEN job.priority < 2 THEN job.trace END
            """;

    private static final String CLAIM_OLDEST =
            CLAIM.formatted("priority = ? ORDER BY due_at LIMIT ?", TERM.toSeconds());
    private static final String CLAIM_PROBE =
            CLAIM.formatted("priority IN (0, 1, 2) ORDER BY failures, priority, due_at LIMIT 1", TERM.toSeconds());

    private final Sql sql;
    private final Transactions transactions;

    Leases(Sql sql, Transactions transactions) {
        this.sql = sql;
        this.transactions = transactions;
    }

    /** By lane, then priority. It hops through the index, so it costs the same however many jobs wait. */
    List<Head> heads() {
        return sql.query("""
                WITH RECURSIVE head AS (
                  (SELECT kind, lane, priority, due_at FROM saga_kit.jobs ORDER BY 1, 2, 3, 4 LIMIT 1)
                  UNION ALL
                  SELECT next.* FROM head, LATERAL (
                    SELECT kind, lane, priority, due_at FROM saga_kit.jobs
                     WHERE (kind, lane, priority) > (head.kind, head.lane, head.priority)
                     ORDER BY 1, 2, 3, 4 LIMIT 1) next)
                SELECT kind, lane, priority, ceil(extract(epoch FROM due_at - now()) * 1000)::bigint
                  FROM head ORDER BY 1, 2, 3
                """, row -> new Head(row.text(), row.text(), row.int32(), row.int64()));
    }

    /** How many jobs of this kind have waited for over a minute for their turn. */
    long overdue(String kind) {
        return heads().stream()
                .filter(head -> head.kind().equals(kind) && head.millisUntilDue() < 0)
                .mapToLong(head -> sql.first("""
                                SELECT count(*) FROM saga_kit.jobs
                                 WHERE kind = ? AND lane = ? AND priority = ? AND due_at < now() - interval '1 minute'
                                """, Row::int64, kind, head.lane(), head.priority())
                        .orElseThrow())
                .sum();
    }

    List<Lease> claim(Head head, int most) {
        return sql.query(CLAIM_OLDEST, Leases::read, head.kind(), head.lane(), head.priority(), most);
    }

    /** The due job that has failed least, so that a few hopeless ones cannot keep a healthy lane's breaker open. */
    List<Lease> claimProbe(Head head) {
        return sql.query(CLAIM_PROBE, Leases::read, head.kind(), head.lane());
    }

    void renew(Collection<Lease> leases) {
        sql.updateAll("""
                WITH held AS MATERIALIZED (
                  SELECT kind, key FROM saga_kit.jobs
                    JOIN unnest(?::text[], ?::text[], ?::uuid[]) AS mine (kind, key, lease) USING (kind, key, lease)
                     FOR UPDATE OF jobs SKIP LOCKED)
                UPDATE saga_kit.jobs job SET due_at = now() + interval '%d s'
                  FROM held WHERE (job.kind, job.key) = (held.kind, held.key)
                """.formatted(TERM.toSeconds()), identify(leases, lease -> lease));
    }

    /** A lease that another replica has taken over matches no row. Locks in the order that scheduling does. */
    void release(List<Ended> ended) {
        transactions.run(() -> {
            sql.updateAll(
                    """
                    WITH held AS MATERIALIZED (
                      SELECT kind, key, failed, millis, rank FROM saga_kit.jobs
                        JOIN unnest(?::text[], ?::text[], ?::uuid[], ?::boolean[], ?::bigint[], ?::int[])
                             AS ended (kind, key, lease, failed, millis, rank) USING (kind, key, lease)
                       ORDER BY jobs.kind, jobs.key FOR UPDATE OF jobs)
                    UPDATE saga_kit.jobs job
                       SET lease = NULL, asked_for = NULL, failures = CASE WHEN failed THEN failures + 1 ELSE 0 END,
                           due_at = least(asked_for, now() + millis * interval '1 ms', 'infinity'),
                           priority = coalesce(CASE WHEN asked_for IS NULL THEN rank END, least(priority, rank))
                      FROM held WHERE (job.kind, job.key) = (held.kind, held.key)
                    """,
                    identify(ended, Ended::lease)
                            .text(each -> each.next().failed())
                            .text(each -> again(each, timing -> timing.delay().toMillis()))
                            .text(each ->
                                    again(each, timing -> timing.priority().rank())));
            sql.updateAll("""
                    DELETE FROM saga_kit.jobs job USING unnest(?::text[], ?::text[], ?::uuid[]) AS ended (kind, key)
                     WHERE (job.kind, job.key) = (ended.kind, ended.key) AND due_at = 'infinity'
                    """, identify(ended, Ended::lease));
        });
    }

    private static @Nullable Object again(Ended ended, Function<Timing, Object> part) {
        Timing timing = ended.next().again();
        return timing == null ? null : part.apply(timing);
    }

    private static <T> Columns<T> identify(Collection<T> rows, Function<T, Lease> lease) {
        return Columns.of(rows)
                .text(row -> lease.apply(row).job().kind())
                .text(row -> lease.apply(row).job().key())
                .text(row -> lease.apply(row).id());
    }

    private static Lease read(Row row) throws SQLException {
        return new Lease(new Job(row.text(), row.text(), row.text()), row.uuid(), row.int32(), row.textOrNull());
    }
}
