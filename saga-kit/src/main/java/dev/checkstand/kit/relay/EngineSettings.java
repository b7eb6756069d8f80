package dev.checkstand.kit.relay;

import dev.checkstand.kit.Ids;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import java.util.Properties;
import javax.sql.DataSource;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.postgresql.Driver;
import org.postgresql.PGProperty;
import org.postgresql.core.BaseConnection;
import org.postgresql.util.HostSpec;

/** Debezium's configuration, derived from the service's datasource. */
@Singleton
class EngineSettings {
    private final DataSource dataSource;
    private final Properties database;

    EngineSettings(
            DataSource dataSource,
            @ConfigProperty(name = "quarkus.datasource.jdbc.url") String url,
            @ConfigProperty(name = "quarkus.datasource.username") String user,
            @ConfigProperty(name = "quarkus.datasource.password") Optional<String> password) {
        this.dataSource = dataSource;
        database = Optional.ofNullable(Driver.parseURL(url, null))
                .orElseThrow(() -> new IllegalArgumentException("quarkus.datasource.jdbc.url is no PostgreSQL URL"));
        database.setProperty("user", user);
        password.ifPresent(secret -> database.setProperty("password", secret));
    }

    Properties forSlot(String slot) {
        Properties settings = new Properties();
        // Unique, because an engine waits a minute for the JMX names of one that is still stopping.
        String name = "relay-" + Ids.next();
        settings.put("name", name);
        settings.put("topic.prefix", name);
        settings.put("connector.class", HandOff.Connector.class.getName());
        settings.put("queue.provider.type", HandOff.NAME);

        settings.put("database.socketTimeout", "30");
        settings.put("database.socketFactory", PatientSockets.class.getName());
        database.forEach((key, value) -> settings.put("database." + key, value));
        settings.remove("database." + PGProperty.PG_HOST.getName());
        settings.remove("database." + PGProperty.PG_PORT.getName());
        HostSpec server = serverInUse();
        settings.put("database.hostname", server.getHost());
        settings.put("database.port", Integer.toString(server.getPort()));
        settings.put("database.dbname", settings.remove("database." + PGProperty.PG_DBNAME.getName()));

        settings.put("plugin.name", "pgoutput");
        settings.put("slot.name", slot);
        settings.put("slot.failover", "true");
        settings.put("publication.name", "saga_kit");
        settings.put("publication.autocreate.mode", "disabled");
        settings.put("table.include.list", "saga_kit.outbox");
        settings.put("column.include.list", "saga_kit.outbox.(events|horizon|beat_at)");
        settings.put("extended.headers.enabled", "false");

        // The slot is the only position. Debezium's own retries would resume from memory, so the relay does them.
        settings.put("offset.storage", "org.apache.kafka.connect.storage.MemoryOffsetBackingStore");
        settings.put("offset.flush.interval.ms", "1000");
        settings.put("snapshot.mode", "no_data");
        settings.put("errors.max.retries", "0");
        settings.put("slot.max.retries", "1");
        settings.put("slot.retry.delay.ms", "200");
        settings.put("status.update.interval.ms", "1000");

        // The reader naps this long when the slot is quiet.
        settings.put("poll.interval.ms", "1");
        // In outbox rows, which hold many events each.
        settings.put("max.batch.size", "16");
        settings.put("max.queue.size", "32");
        settings.put("record.processing.threads", "1");
        settings.put("task.management.timeout.ms", "60000");
        return settings;
    }

    /** A URL can list a primary and its standbys, but Debezium takes one host. */
    private HostSpec serverInUse() {
        try (Connection connection = dataSource.getConnection()) {
            return connection.unwrap(BaseConnection.class).getQueryExecutor().getHostSpec();
        } catch (SQLException e) {
            throw new IllegalStateException("The database is out of reach: " + e.getMessage(), e);
        }
    }
}
