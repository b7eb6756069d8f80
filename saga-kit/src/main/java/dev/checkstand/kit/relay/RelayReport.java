package dev.checkstand.kit.relay;

import dev.checkstand.kit.db.Sql;
import jakarta.inject.Singleton;
import org.jspecify.annotations.Nullable;

/** Reads the relay's condition from the database, so every replica gives the same answer. */
@Singleton
public class RelayReport {
    /**
     * @param owner the replica that holds the lease, as host/pid/nonce
     * @param walStatus PostgreSQL's word for the slot: reserved, extended, unreserved or lost; null if there is none
     * @param lagBytes WAL that the slot has not confirmed
     * @param retainedWalBytes WAL that the slot keeps PostgreSQL from recycling
     * @param heartbeatAgeMillis all that was committed longer ago than this is in Kafka; below 3,000 when all is well
     * @param outboxBytes the outbox's size on disk
     */
    public record Status(
            @Nullable String owner,
            String slot,
            boolean streaming,
            @Nullable String walStatus,
            long lagBytes,
            long retainedWalBytes,
            @Nullable Long heartbeatAgeMillis,
            long outboxBytes) {}

    private final Sql sql;

    RelayReport(Sql sql) {
        this.sql = sql;
    }

    public Status status() {
        return sql.first(
                        """
                        SELECT CASE WHEN leased_until > now() THEN owner END, name, active, wal_status,
                               (pg_current_wal_lsn() - confirmed_flush_lsn)::bigint,
                               (pg_current_wal_lsn() - restart_lsn)::bigint,
                               (extract(epoch FROM now()) * 1000 - beat_at)::bigint,
                               (SELECT sum(pg_total_relation_size(relid))::bigint FROM pg_partition_tree('saga_kit.outbox'))
                          FROM saga_kit.relay CROSS JOIN (SELECT
                        """ + Slot.NAME + " AS name) ours LEFT JOIN pg_replication_slots ON slot_name = name",
                        row -> new Status(
                                row.textOrNull(),
                                row.text(),
                                row.bool(),
                                row.textOrNull(),
                                row.int64(),
                                row.int64(),
                                row.int64OrNull(),
                                row.int64()))
                .orElseThrow();
    }
}
