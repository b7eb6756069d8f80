package dev.checkstand.kit.relay;

import dev.checkstand.kit.db.Row;
import dev.checkstand.kit.db.Sql;
import jakarta.inject.Singleton;
import org.jboss.logging.Logger;

/** The replication slot. Slot names are shared by a whole server, so it is named after the database. */
@Singleton
class Slot {
    static final String NAME =
            "left('saga_kit_' || regexp_replace(lower(current_database()), '[^a-z0-9]', '_', 'g'), 63)";

    private static final Logger LOG = Logger.getLogger(Slot.class);
    private static final String OURS =
            " FROM pg_replication_slots WHERE database = current_database() AND slot_name = ?";

    private final Sql sql;

    Slot(Sql sql) {
        this.sql = sql;
    }

    /** Ends a former owner's hold, and returns the name. Debezium creates a missing slot, but waits on a lost one. */
    String seize() {
        String name = sql.first("SELECT " + NAME, Row::text).orElseThrow();
        sql.query("SELECT pg_terminate_backend(active_pid, 3000)" + OURS + " AND active", Row::bool, name);
        // invalidation_reason came with PostgreSQL 17, so it is read in a way that older servers accept.
        String dropIfInvalid = "SELECT pg_drop_replication_slot(slot_name)::text" + OURS
                + " AND (wal_status = 'lost' OR to_jsonb(pg_replication_slots) ->> 'invalidation_reason' IS NOT NULL)";
        if (sql.first(dropIfInvalid, Row::text, name).isPresent()) {
            LOG.warnf("Replication slot %s was invalidated. Replacing it; the outbox still has every event", name);
        }
        return name;
    }
}
