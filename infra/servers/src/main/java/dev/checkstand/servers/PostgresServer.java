package dev.checkstand.servers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.UUID;

/**
 * A real, durable PostgreSQL server with one database, ready for logical replication. The role has the database's
 * name, owns it and may replicate, but is no superuser. The superuser, {@code postgres}, has the same password.
 *
 * <p>To use it in a test, depend on {@code dev.checkstand:local-servers} in the test scope, and build with
 * {@code -am}. In a {@code QuarkusTestResourceLifecycleManager}:
 *
 * <pre>{@code
 * public Map<String, String> start() {
 *     var postgres = PostgresServer.onFreePort(folder, "orders");
 *     var kafka = KafkaBroker.onFreePorts(folder);
 *     running = List.of(postgres.start(), kafka.start());
 *     return Map.of(
 *             "quarkus.datasource.jdbc.url", postgres.jdbcUrl(),
 *             "quarkus.datasource.username", postgres.user(),
 *             "quarkus.datasource.password", postgres.password(),
 *             "kafka.bootstrap.servers", kafka.bootstrapServers());
 * }
 *
 * public void stop() {
 *     running.forEach(Child::close);
 * }
 * }</pre>
 *
 * <p>After {@link Child#close} or {@link Child#kill}, {@link #start} brings the same data back on the same port.
 *
 * @param settings environment variables on top of the inherited ones, such as {@link #SETTINGS}
 */
public record PostgresServer(
        Path folder, Path log, int port, String database, String password, Map<String, String> settings)
        implements Program {

    /** The variable that adds lines, separated by semicolons, to postgresql.conf. */
    public static final String SETTINGS = "CHECKSTAND_POSTGRES_SETTINGS";

    /** Its "fast" and "immediate" shutdowns. TERM would wait for every client to leave. */
    private static final Child.Signals SIGNALS = new Child.Signals("INT", "QUIT");

    public PostgresServer {
        folder = folder.toAbsolutePath();
    }

    /** A server for a test, which keeps its data and its log under the given folder. */
    public static PostgresServer onFreePort(Path folder, String database) {
        return new PostgresServer(
                folder.resolve("postgres-" + database),
                folder.resolve("postgres-" + database + ".log"),
                Loopback.freePort(),
                database,
                UUID.randomUUID().toString(),
                Map.of());
    }

    public String user() {
        return database;
    }

    public String jdbcUrl() {
        return "jdbc:postgresql://%s:%d/%s".formatted(Loopback.HOST, port, database);
    }

    /** The address with its credentials, as psql takes it. */
    public String uri() {
        return "postgresql://%s:%s@%s:%d/%s".formatted(user(), password, Loopback.HOST, port, database);
    }

    @Override
    public Child launch() throws IOException {
        if (Files.notExists(folder)) {
            create();
        }
        String extra = settings.getOrDefault(SETTINGS, System.getenv().getOrDefault(SETTINGS, ""));
        Files.writeString(
                folder.resolve("postgresql.conf"),
                Bundle.text("postgresql.conf") + extra.replace(';', '\n') + "\nport = " + port + "\n");
        // After a crash its pid may be a stranger's by now, which would stop the start. A server that still uses the
        // folder is noticed all the same, by its shared memory.
        Files.deleteIfExists(pidFile());
        var command = PostgresAccount.command("postgres", "-D", folder.toString());
        return Child.launch("PostgreSQL for " + database, command, log, SIGNALS);
    }

    /** Reads the server's status where pg_ctl does. */
    @Override
    public boolean isReady() {
        try {
            return Files.readAllLines(pidFile()).stream().map(String::strip).anyMatch("ready"::equals);
        } catch (IOException notWrittenYet) {
            return false;
        }
    }

    @Override
    public String toString() {
        return jdbcUrl();
    }

    private Path pidFile() {
        return folder.resolve("postmaster.pid");
    }

    /** Works in a draft folder, so that a start that is cut short leaves no half-made server. */
    private void create() throws IOException {
        Path draft = Path.of(folder + ".draft");
        Files.createDirectories(draft);
        try (var leftovers = Files.walk(draft)) {
            for (Path path : leftovers.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
        PostgresAccount.give(Files.createDirectory(draft));
        String at = draft.toString();
        var initdb = PostgresAccount.command(
                "initdb", "-D", at, "-U", "postgres", "--auth=reject", "--locale=C", "--encoding=UTF8");
        Child.run("Creating the " + database + " server", initdb, log, "");
        Files.writeString(draft.resolve("pg_hba.conf"), "host all,replication all 127.0.0.1/32 scram-sha-256\n");

        var sql = PostgresAccount.command(
                "postgres", "--single", "-D", at, "--exit_on_error=on", "--log_min_error_statement=panic", "postgres");
        Child.run("Creating the " + database + " database", sql, log, """
                ALTER ROLE postgres PASSWORD '%2$s'
                CREATE ROLE "%1$s" LOGIN REPLICATION PASSWORD '%2$s'
                CREATE DATABASE "%1$s" OWNER "%1$s"
                """.formatted(
                        database, password.replace("'", "''")));
        Files.move(draft, folder);
    }
}
