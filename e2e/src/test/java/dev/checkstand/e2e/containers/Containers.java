package dev.checkstand.e2e.containers;

import dev.checkstand.client.Service;
import dev.checkstand.servers.PostgresServer;
import dev.checkstand.stack.Stack;
import java.util.List;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.images.builder.Transferable;
import org.testcontainers.kafka.KafkaContainer;
import org.testcontainers.postgresql.PostgreSQLContainer;

/** Puts containers in the place of a stack's servers, on the same ports. Testcontainers removes them at exit. */
public final class Containers {
    private static final int KAFKA_PORT = 9092;

    private Containers() {}

    /** Whether this is {@code mvn verify -Pcontainers}. */
    public static boolean areWanted() {
        return Boolean.getBoolean("checkstand.containers");
    }

    public static void serve(Stack stack) {
        var kafka = new KafkaContainer("apache/kafka:4.1.2").withEnv("KAFKA_AUTO_CREATE_TOPICS_ENABLE", "false");
        start(kafka, stack.describe().kafka() + ":" + KAFKA_PORT);
        stack.part("kafka").leaveToOthers();
        for (Service service : Service.values()) {
            PostgresServer server = stack.database(service);
            start(postgres(server), "127.0.0.1:" + server.port() + ":" + PostgreSQLContainer.POSTGRESQL_PORT);
            stack.part("postgres-" + service.label()).leaveToOthers();
        }
    }

    private static PostgreSQLContainer postgres(PostgresServer server) {
        String role = """
                CREATE ROLE %1$s LOGIN REPLICATION PASSWORD '%2$s';
                CREATE DATABASE %1$s OWNER %1$s;
                """.formatted(server.database(), server.password());
        return new PostgreSQLContainer("postgres:18")
                .withUsername("postgres")
                .withPassword(server.password())
                .withCopyToContainer(Transferable.of(role), "/docker-entrypoint-initdb.d/role.sql")
                .withCommand("postgres", "-c", "wal_level=logical");
    }

    private static void start(GenericContainer<?> container, String binding) {
        container.setPortBindings(List.of(binding));
        container.start();
    }
}
