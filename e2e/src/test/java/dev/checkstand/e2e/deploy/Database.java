package dev.checkstand.e2e.deploy;

import static dev.checkstand.e2e.harness.TestShop.eventually;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.checkstand.servers.Child;
import dev.checkstand.servers.Loopback;
import dev.checkstand.servers.PostgresServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/** A PostgreSQL server that takes only TLS connections, with a synchronous standby if asked. */
final class Database implements AutoCloseable {
    private static final String WAIT_FOR_STANDBY = "synchronous_standby_names='*';synchronized_standby_slots=standby";

    private final Deque<Child> running = new ArrayDeque<>();
    private final List<PostgresServer> servers = new ArrayList<>();
    private final PostgresServer template;
    private final String tls;

    Database(Path folder, String name, Certificate certificate) throws IOException {
        template = PostgresServer.onFreePort(folder, name);
        Path access = Files.writeString(
                folder.resolve("pg_hba.conf"), "hostssl all,replication all 127.0.0.1/32 scram-sha-256\n");
        tls = "ssl=on;ssl_cert_file='%s';ssl_key_file='%s';hba_file='%s';"
                .formatted(certificate.pem(), certificate.key(), access);
    }

    void start() {
        run(server(template.folder(), template.port(), ""));
    }

    void startWithStandby() throws Exception {
        template.start().close();
        Path copy = Path.of(template.folder() + "-standby");
        Tools.run("cp", "-pR", template.folder(), copy).ok();
        Files.createFile(copy.resolve("standby.signal"));

        run(server(template.folder(), template.port(), WAIT_FOR_STANDBY));
        column("SELECT pg_create_physical_replication_slot('standby', true)");
        String follow = "primary_conninfo='host=127.0.0.1 port=%d dbname=postgres user=postgres password=%s';"
                        .formatted(template.port(), template.password())
                + "primary_slot_name=standby;hot_standby_feedback=on;sync_replication_slots=on";
        PostgresServer standby = server(copy, Loopback.freePort(), follow);
        running.add(standby.launch().awaitReady(() -> Loopback.isListening(standby.port())));
        servers.add(standby);
        eventually(() ->
                assertThat(column("SELECT sync_state FROM pg_stat_replication")).containsExactly("sync"));
    }

    /** Ends the primary without a checkpoint or a goodbye, and promotes the standby. */
    void failOver() throws SQLException {
        Child primary = running.remove();
        primary.signal("QUIT");
        primary.awaitExit();
        servers.remove(0);
        assertThat(column("SELECT pg_promote(true, 120)")).containsExactly("t");
    }

    String hosts() {
        return servers.stream().map(server -> "127.0.0.1:" + server.port()).collect(joining(","));
    }

    String password() {
        return template.password();
    }

    /** Asks the primary, as its superuser. */
    List<String> column(String query) throws SQLException {
        try (var connection = DriverManager.getConnection(servers.get(0).jdbcUrl(), "postgres", password())) {
            return column(connection, query);
        }
    }

    static List<String> column(Connection connection, String query) throws SQLException {
        try (var statement = connection.createStatement();
                var rows = statement.executeQuery(query)) {
            var values = new ArrayList<String>();
            while (rows.next()) {
                values.add(rows.getString(1));
            }
            return values;
        }
    }

    @Override
    public void close() {
        running.forEach(Child::close);
    }

    private void run(PostgresServer server) {
        running.add(server.start());
        servers.add(server);
    }

    private PostgresServer server(Path folder, int port, String settings) {
        return new PostgresServer(
                folder,
                Path.of(folder + ".log"),
                port,
                template.database(),
                password(),
                Map.of(PostgresServer.SETTINGS, tls + settings));
    }
}
