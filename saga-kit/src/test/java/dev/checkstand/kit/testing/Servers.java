package dev.checkstand.kit.testing;

import dev.checkstand.servers.Child;
import dev.checkstand.servers.KafkaBroker;
import dev.checkstand.servers.PostgresServer;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.common.QuarkusTestResourceLifecycleManager;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The real PostgreSQL and Kafka that every {@code @QuarkusTest} of this module shares. */
@QuarkusTestResource(Servers.class)
public class Servers implements QuarkusTestResourceLifecycleManager {
    private List<Child> running = List.of();

    @Override
    public Map<String, String> start() {
        Path folder;
        try {
            folder = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "servers");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        var postgres = PostgresServer.onFreePort(folder, "kit");
        var kafka = KafkaBroker.onFreePorts(folder);
        running = List.of(postgres.start(), kafka.start());
        return Map.of(
                "quarkus.datasource.jdbc.url", postgres.jdbcUrl(),
                "quarkus.datasource.username", postgres.user(),
                "quarkus.datasource.password", postgres.password(),
                "kafka.bootstrap.servers", kafka.bootstrapServers());
    }

    @Override
    public void stop() {
        running.forEach(Child::close);
    }
}
