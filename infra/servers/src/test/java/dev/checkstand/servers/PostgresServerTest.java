package dev.checkstand.servers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PostgresServerTest {
    @TempDir
    Path closedToOthers;

    @Test
    void isDurableGuardedByAPasswordAndKeepsItsDataAcrossARestart() throws Exception {
        var server = PostgresServer.onFreePort(closedToOthers.resolve("my shop, too"), "shop");
        try (Child running = server.start()) {
            assertThat(ask(server, "SHOW fsync")).isEqualTo("on");
            assertThat(ask(server, "SHOW synchronous_commit")).isEqualTo("on");
            assertThat(ask(server, "SHOW wal_level")).isEqualTo("logical");
            assertThat(ask(server, "SHOW server_encoding")).isEqualTo("UTF8");
            assertThat(ask(server, "SHOW is_superuser")).isEqualTo("off");
            assertThatThrownBy(() -> DriverManager.getConnection(server.jdbcUrl(), server.user(), "a guess"))
                    .hasMessageContaining("password authentication failed");
            ask(server, "SELECT pg_create_logical_replication_slot('kept', 'pgoutput')");
            running.signal("QUIT");
            running.awaitExit();
        }
        // As after a reboot: the old server's pid now belongs to a process that is none of its business.
        Files.writeString(
                server.folder().resolve("postmaster.pid"),
                ProcessHandle.current().pid() + "\n");

        try (Child again = server.start()) {
            assertThat(ask(server, "SELECT slot_name FROM pg_replication_slots"))
                    .isEqualTo("kept");
        }
        assertThat(Loopback.isFree(server.port())).isTrue();
        assertThat(server.log()).content().doesNotContain(server.password());
    }

    @Test
    void saysWhyItCannotStart() {
        var server = new PostgresServer(
                closedToOthers.resolve("data"),
                closedToOthers.resolve("log"),
                Loopback.freePort(),
                "shop",
                "secret",
                Map.of(PostgresServer.SETTINGS, "work_mem=8MB; no_such_setting=1"));

        assertThatThrownBy(server::start).isInstanceOf(StartFailure.class).hasMessageContaining("no_such_setting");
    }

    private static String ask(PostgresServer server, String query) throws SQLException {
        try (var connection = DriverManager.getConnection(server.jdbcUrl(), server.user(), server.password());
                var rows = connection.createStatement().executeQuery(query)) {
            rows.next();
            return rows.getString(1);
        }
    }
}
