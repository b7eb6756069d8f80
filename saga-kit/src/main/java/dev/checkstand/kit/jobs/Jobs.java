package dev.checkstand.kit.jobs;

import dev.checkstand.kit.db.Columns;
import dev.checkstand.kit.db.Sql;
import dev.checkstand.kit.db.Transactions;
import dev.checkstand.kit.tracing.Traces;
import jakarta.inject.Singleton;
import java.util.List;

/** Schedules durable jobs. */
@Singleton
public class Jobs {
    public record Booking(Job job, Timing timing) {}

    private final Sql sql;
    private final Transactions transactions;
    private volatile Runnable onCommit = () -> {};

    Jobs(Sql sql, Transactions transactions) {
        this.sql = sql;
        this.transactions = transactions;
    }

    /**
     * Has each job run if, and only if, the current transaction commits. A job that exists keeps the earlier time and
     * the higher priority. One that is running now runs again afterwards, since it may have missed this change.
     */
    public void schedule(List<Booking> bookings) {
        if (bookings.isEmpty()) {
            return;
        }
        transactions.requireOpen("Scheduling a job");
        sql.updateAll(
                """
                INSERT INTO saga_kit.jobs AS job (kind, key, lane, priority, due_at, trace)
                SELECT kind, key, min(lane), min(priority), now() + min(millis) * interval '1 ms', min(trace)
                  FROM unnest(?::text[], ?::text[], ?::text[], ?::int[], ?::bigint[], ?::text[])
                       AS booking (kind, key, lane, priority, millis, trace)
                 GROUP BY kind, key ORDER BY kind COLLATE "C", key COLLATE "C"
                    ON CONFLICT (kind, key) DO UPDATE
                   SET priority = least(job.priority, excluded.priority), trace = excluded.trace,
                       due_at = CASE WHEN job.lease IS NULL THEN least(job.due_at, excluded.due_at) ELSE job.due_at END,
                       asked_for = CASE WHEN job.lease IS NOT NULL THEN least(job.asked_for, excluded.due_at) END
                """,
                Columns.of(bookings)
                        .text(booking -> booking.job().kind())
                        .text(booking -> booking.job().key())
                        .text(booking -> booking.job().lane())
                        .number(booking -> booking.timing().priority().rank())
                        .number(booking -> booking.timing().delay().toMillis())
                        .text(booking -> Traces.parentFor(booking.job().key())));
        transactions.afterCommit(onCommit);
    }

    void onCommit(Runnable action) {
        onCommit = action;
    }
}
