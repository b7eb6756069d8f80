package dev.checkstand.kit.metrics;

import dev.checkstand.kit.admin.DatabaseReport;
import dev.checkstand.kit.admin.DatabaseReport.Session;
import dev.checkstand.kit.admin.DatabaseReport.Table;
import dev.checkstand.kit.deadletter.DeadLetters;
import dev.checkstand.kit.inbox.InboxReport;
import dev.checkstand.kit.relay.RelayReport;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.function.Predicate;

/** The condition of a service's messaging and database. Every replica reports the same, so aggregate with max. */
@Singleton
class KitGauges {
    private final RelayReport relay;
    private final InboxReport inbox;
    private final DeadLetters deadLetters;
    private final DatabaseReport database;

    KitGauges(RelayReport relay, InboxReport inbox, DeadLetters deadLetters, DatabaseReport database) {
        this.relay = relay;
        this.inbox = inbox;
        this.deadLetters = deadLetters;
        this.database = database;
    }

    void register(@Observes StartupEvent event, MeterRegistry registry) {
        new Reading<>(registry, relay::status)
                .gauge("relay_heartbeat_age_seconds", "All that is older has reached Kafka", KitGauges::heartbeatAge)
                .gauge("relay_retained_wal_bytes", "WAL that the slot holds back", RelayReport.Status::retainedWalBytes)
                .gauge("outbox_bytes", "The outbox's size on disk", RelayReport.Status::outboxBytes);
        new Reading<>(registry, inbox::status)
                .gauge("inbox_lag_records", "Records that the consumers have yet to commit", InboxReport.Status::lag);
        new Reading<>(registry, deadLetters::waiting)
                .gauge("dead_letters_waiting", "Dead letters that wait for an operator", Long::doubleValue);
        new Reading<>(registry, database::sessions)
                .gauge(
                        "database_oldest_transaction_seconds",
                        "The age of the oldest transaction, if over a second",
                        sessions -> oldest(sessions, any -> true))
                .gauge(
                        "database_idle_transaction_seconds",
                        "The age of the oldest transaction that is idle, if over a second",
                        sessions -> oldest(
                                sessions, one -> String.valueOf(one.state()).startsWith("idle in")));
        new Reading<>(registry, database::tables)
                .gauge(
                        "database_dead_rows",
                        "Dead rows in all tables",
                        tables -> tables.stream().mapToDouble(Table::deadRows).sum())
                .gauge(
                        "database_live_rows",
                        "Live rows in all tables",
                        tables -> tables.stream().mapToDouble(Table::liveRows).sum());
    }

    private static double heartbeatAge(RelayReport.Status status) {
        Long millis = status.heartbeatAgeMillis();
        return millis == null ? Double.POSITIVE_INFINITY : millis / 1000.0;
    }

    private static double oldest(List<Session> sessions, Predicate<Session> which) {
        return sessions.stream()
                .filter(which)
                .mapToDouble(session -> session.transactionMillis() / 1000.0)
                .max()
                .orElse(0);
    }
}
