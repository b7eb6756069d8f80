package dev.checkstand.e2e.faults;

import dev.checkstand.servers.Child;
import dev.checkstand.stack.Supervised;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Faults between the outbox and Kafka. Each is judged by its {@link Markers}. */
final class RelayFaults {
    private static final int LARGE = 5_000;
    private static final String JDBC_URL = "QUARKUS_DATASOURCE_JDBC_URL";

    private RelayFaults() {}

    static void dropSlot(Target target) {
        withBacklog(target, 100, RelayFaults::drop).close();
    }

    static void invalidateSlot(Target target) {
        withBacklog(target, 100, RelayFaults::invalidate).close();
    }

    static void crashInSlotRecovery(Target target) {
        killMidway(target, () -> withBacklog(target, LARGE, RelayFaults::drop));
    }

    static void killInLargeTransaction(Target target) {
        killMidway(target, () -> target.markers(LARGE));
    }

    /** Only an extra replica goes through the proxy, so the others are frozen until that one relays. */
    static void stallReplication(Target target) throws IOException {
        String url = target.rig().stack().settings(target.service()).get(JDBC_URL);
        int port = URI.create(url.substring("jdbc:".length())).getPort();
        try (var proxy = new StallingProxy(port);
                Child extra = target.extraReplica(Map.of(JDBC_URL, url.replace(":" + port, ":" + proxy.port())))) {
            Target.whileFrozen(target.replicas(), () -> {
                Waits.until("the extra replica relays", () -> target.relayPid().equals(Optional.of(extra.pid())));
                target.awaitRelay();
            });
            Waits.until("there is a replication connection to stall", proxy::stallReplication);
            target.rig()
                    .logbook()
                    .timing("relay restart after a silent stall", Instant.now(), target::awaitRelay)
                    .run();
        }
    }

    /** Keeps the lease from every replica, so that the service's own events and some markers pile up behind the slot. */
    private static Markers withBacklog(Target target, int markers, Consumer<Database> damage) {
        Database database = target.database();
        database.run("UPDATE saga_kit.relay SET owner = 'test/0/test', leased_until = 'infinity'");
        Waits.until(
                "the slot is idle", () -> database.holds("NOT EXISTS (SELECT FROM pg_replication_slots WHERE active)"));
        Markers backlog = target.markers(markers);
        Waits.pause(Duration.ofSeconds(1));
        damage.accept(database);
        database.run("UPDATE saga_kit.relay SET owner = NULL, leased_until = '-infinity'");
        return backlog;
    }

    private static void drop(Database database) {
        Waits.until("the slot is gone", () -> {
            database.run("SELECT pg_drop_replication_slot(slot_name) FROM pg_replication_slots WHERE NOT active");
            return database.holds("NOT EXISTS (SELECT FROM pg_replication_slots)");
        });
    }

    private static void invalidate(Database database) {
        database.run("ALTER SYSTEM SET max_slot_wal_keep_size = 0");
        database.run("SELECT pg_reload_conf()");
        Waits.until("the slot is lost", () -> {
            database.run("SELECT pg_logical_emit_message(true, 'test', ''), pg_switch_wal()");
            database.run("CHECKPOINT");
            return database.holds("wal_status = 'lost' FROM pg_replication_slots");
        });
        database.run("ALTER SYSTEM RESET max_slot_wal_keep_size");
        database.run("SELECT pg_reload_conf()");
    }

    /** Kills the relay when the first marker is in Kafka. If the last one got there too, that was late: it tries again. */
    private static void killMidway(Target target, Supplier<Markers> start) {
        Waits.until("a kill has come between the first marker and the last", () -> {
            target.replicas().forEach(Supervised::awaitReady);
            try (Markers markers = start.get()) {
                Supervised owner = target.relayOwner();
                markers.awaitFirst();
                owner.kill();
                Rig rig = target.rig();
                rig.wiretap().awaitHeard(rig.broker().ends(Broker.partitionsOf(target.service())));
                return !markers.haveAllArrived();
            }
        });
    }
}
