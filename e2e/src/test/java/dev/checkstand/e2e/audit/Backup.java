package dev.checkstand.e2e.audit;

import static dev.checkstand.e2e.harness.TestShop.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.checkstand.client.Service;
import dev.checkstand.e2e.harness.TestStack;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;

/** A copy of one service's database. Like a dump, it has no replication slot. */
record Backup(TestStack stack, Service service) {
    static Backup of(TestStack stack, Service service) {
        var backup = new Backup(stack, service);
        backup.withEveryoneOut("CREATE DATABASE backup TEMPLATE %1$s OWNER %1$s");
        return backup;
    }

    void restore() {
        withEveryoneOut("DROP DATABASE %s", "ALTER DATABASE backup RENAME TO %s");
    }

    private void withEveryoneOut(String... statements) {
        Map<String, String> settings = stack.settings(service);
        String name = service.label();
        String url = settings.get("QUARKUS_DATASOURCE_JDBC_URL").replace("/" + name, "/postgres");
        try (Connection connection =
                        DriverManager.getConnection(url, "postgres", settings.get("QUARKUS_DATASOURCE_PASSWORD"));
                Statement sql = connection.createStatement()) {
            sql.execute("ALTER DATABASE " + name + " ALLOW_CONNECTIONS false");
            eventually(() -> assertThat(
                            sql.executeQuery("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '"
                                            + name + "'")
                                    .next())
                    .isFalse());
            for (String statement : statements) {
                sql.execute(statement.formatted(name));
            }
            sql.execute("ALTER DATABASE " + name + " ALLOW_CONNECTIONS true");
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }
}
