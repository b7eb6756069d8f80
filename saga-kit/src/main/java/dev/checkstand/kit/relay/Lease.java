package dev.checkstand.kit.relay;

import dev.checkstand.kit.db.Row;
import dev.checkstand.kit.db.Sql;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.UUID;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/**
 * Decides which replica relays. It lapses by the database's clock, where a session lock would stay with a frozen
 * owner. It need not fence: a former owner that wakes can only publish copies.
 */
@Singleton
class Lease {
    private final Sql sql;
    private final String replica;

    Lease(Sql sql, @ConfigProperty(name = "hostname") Optional<String> host) {
        this.sql = sql;
        replica = "%s/%d/%.8s"
                .formatted(host.orElse("localhost"), ProcessHandle.current().pid(), UUID.randomUUID());
    }

    String replica() {
        return replica;
    }

    boolean isFree() {
        return sql.first("SELECT owner = ? OR leased_until < now() FROM saga_kit.relay", Row::bool, replica)
                .orElseThrow();
    }

    /** Takes or keeps the lease. If that works, it also raises the watermark and writes the next heartbeat. */
    boolean renew(Heartbeat returned) {
        return 1 == sql.update("""
                WITH mine AS (
                  UPDATE saga_kit.relay
                     SET owner = ?, leased_until = now() + interval '4 seconds',
                         watermark = greatest(watermark, ?::text::xid8), beat_at = greatest(beat_at, nullif(?, 0))
                   WHERE owner = ? OR leased_until < now()
                  RETURNING 1)
                INSERT INTO saga_kit.outbox (horizon, beat_at)
                SELECT pg_snapshot_xmin(pg_current_snapshot())::text::bigint, extract(epoch FROM now()) * 1000 FROM mine
                """, replica, returned.horizon(), returned.at(), replica);
    }

    void release() {
        sql.update("UPDATE saga_kit.relay SET owner = NULL, leased_until = '-infinity' WHERE owner = ?", replica);
    }
}
