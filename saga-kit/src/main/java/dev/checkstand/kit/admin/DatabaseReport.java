package dev.checkstand.kit.admin;

import dev.checkstand.kit.db.Row;
import dev.checkstand.kit.db.Sql;
import dev.checkstand.kit.json.Json;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What PostgreSQL knows of sessions that hold others up, and of tables that need a vacuum. */
@Singleton
public class DatabaseReport {
    /**
     * A session whose transaction is over a second old, or that blocks or is blocked.
     *
     * @param query the start of its latest statement, with placeholders for the values
     */
    public record Session(
            int pid,
            @Nullable String application,
            @Nullable String state,
            long transactionMillis,
            List<Integer> blockedBy,
            @Nullable String query) {}

    public record Table(
            String name,
            long liveRows,
            long deadRows,
            long bytes,
            @Nullable Instant lastVacuum) {}

    private final Sql sql;

    DatabaseReport(Sql sql) {
        this.sql = sql;
    }

    public List<Session> sessions() {
        return sql.query(
                """
                WITH ours AS (
                  SELECT *, pg_blocking_pids(pid) AS blockers FROM pg_stat_activity
                   WHERE datname = current_database() AND pid <> pg_backend_pid()
                     AND coalesce(backend_type, 'client backend') = 'client backend')
                SELECT pid, application_name, state, (extract(epoch FROM now() - xact_start) * 1000)::bigint,
                       to_json(blockers), left(query, 300)
                  FROM ours
                 WHERE xact_start < now() - interval '1 second' OR blockers <> '{}'
                    OR pid IN (SELECT unnest(blockers) FROM ours)
                 ORDER BY xact_start
                """,
                row -> new Session(
                        row.int32(),
                        row.textOrNull(),
                        row.textOrNull(),
                        row.int64(),
                        List.of(Json.read(row.text(), Integer[].class)),
                        row.textOrNull()));
    }

    public List<Table> tables() {
        return sql.query("""
                SELECT schemaname || '.' || relname, n_live_tup, n_dead_tup, pg_total_relation_size(relid),
                       greatest(last_vacuum, last_autovacuum)
                  FROM pg_stat_user_tables ORDER BY n_dead_tup DESC, 1
                """, row -> new Table(row.text(), row.int64(), row.int64(), row.int64(), row.instantOrNull()));
    }

    /** Rolls the session's transaction back by ending it. False unless it is a session of this service's role. */
    public boolean terminate(int pid) {
        return sql.first("""
                        SELECT pg_terminate_backend(pid, 3000) FROM pg_stat_activity
                         WHERE pid = ? AND pid <> pg_backend_pid() AND datname = current_database()
                           AND usename = current_user AND backend_type = 'client backend'
                        """, Row::bool, pid).orElse(false);
    }
}
