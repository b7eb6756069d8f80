package dev.checkstand.e2e.deploy;

import static dev.checkstand.e2e.harness.TestShop.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.checkstand.client.Json;
import dev.checkstand.e2e.harness.Workbench;
import dev.checkstand.servers.Child;
import dev.checkstand.servers.KafkaBroker;
import dev.checkstand.servers.PostgresServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** examples/clinic, built away from this project against saga-kit's jar and POM. */
@Tag("production")
class LibraryIT {
    private static final String VERSION = System.getProperty("checkstand.version");

    private final List<String> calls = new CopyOnWriteArrayList<>();

    @TempDir
    Path desk;

    @Test
    void anOutsideProjectGetsOutboxInboxAndJobsFromOneDependency() throws Exception {
        Path clinic = build();
        Path folder = Tools.folder("clinic");
        var postgres = PostgresServer.onFreePort(folder, "clinic");
        var kafka = KafkaBroker.onFreePorts(folder);
        HttpServer gateway = gatewayThatFailsOnce();
        var environment = Map.of(
                "QUARKUS_DATASOURCE_JDBC_URL", postgres.jdbcUrl(),
                "QUARKUS_DATASOURCE_USERNAME", postgres.user(),
                "QUARKUS_DATASOURCE_PASSWORD", postgres.password(),
                "KAFKA_BOOTSTRAP_SERVERS", kafka.bootstrapServers(),
                "CLINIC_GATEWAY", "http://127.0.0.1:" + gateway.getAddress().getPort());
        try (Child database = postgres.start();
                Child broker = kafka.start();
                Pod app = new Pod(clinic, environment, folder.resolve("clinic.log"))
                        .launch()
                        .awaitReady();
                var connection =
                        DriverManager.getConnection(postgres.jdbcUrl(), postgres.user(), postgres.password())) {
            String first = idOf(book(app, "2030-01-07T09:00:00Z"));
            assertThat(book(app, "2030-01-07T09:00:00Z").statusCode()).isEqualTo(409);
            String second = idOf(book(app, "2030-01-07T09:30:00Z"));

            eventually(() -> {
                assertThat(calls).contains(first, second);
                assertThat(Database.column(connection, "SELECT key FROM saga_kit.jobs"))
                        .isEmpty();
            });
            assertThat(calls)
                    .as("one retry, and nothing for the refused booking")
                    .hasSizeGreaterThan(2)
                    .containsOnly(first, second);
            assertThat(Database.column(connection, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"))
                    .containsExactlyInAnyOrder("appointments", "flyway_schema_history");
            assertThat(Database.column(connection, "SELECT script FROM flyway_schema_history"))
                    .containsExactly("db/migration/V1__appointments.sql");
            assertThat(app.answers("/admin/relay")).isFalse();
        } finally {
            gateway.stop(0);
        }
    }

    private Path build() throws IOException {
        Path clinic = desk.resolve("clinic");
        Tools.run("cp", "-R", Workbench.HOME.resolve("examples/clinic"), clinic).ok();
        var maven = Tools.command(
                Tools.installed("mvn"), "-B", "-q", "-Dmaven.repo.local=" + repositoryWithTheKit(), "package");
        Tools.run(maven.directory(clinic.toFile()), "").ok();
        return clinic;
    }

    /** What {@code mvn install} would leave, in a repository that links to the developer's for all else. */
    private Path repositoryWithTheKit() throws IOException {
        Path shared = Path.of(System.getProperty("checkstand.repository"));
        Path own = desk.resolve("repository");
        linkAllBut("dev", shared, own);
        linkAllBut("checkstand", Files.createDirectories(shared.resolve("dev")), own.resolve("dev"));
        install(own, "checkstand", "pom", "pom.xml");
        install(own, "saga-kit", "pom", "saga-kit/pom.xml");
        install(own, "saga-kit", "jar", "saga-kit/target/saga-kit-" + VERSION + ".jar");
        return own;
    }

    private static void linkAllBut(String name, Path from, Path to) throws IOException {
        Files.createDirectories(to);
        try (var entries = Files.list(from)) {
            for (Path entry : entries.filter(each -> !each.endsWith(name)).toList()) {
                Files.createSymbolicLink(to.resolve(entry.getFileName()), entry);
            }
        }
    }

    private static void install(Path repository, String artifact, String type, String file) throws IOException {
        Path folder = Files.createDirectories(repository.resolve("dev/checkstand/" + artifact + "/" + VERSION));
        Files.copy(Workbench.HOME.resolve(file), folder.resolve(artifact + "-" + VERSION + "." + type));
    }

    private HttpServer gatewayThatFailsOnce() throws IOException {
        var gateway = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        gateway.createContext("/", exchange -> {
            calls.add(exchange.getRequestHeaders().getFirst("Idempotency-Key"));
            exchange.sendResponseHeaders(calls.size() == 1 ? 503 : 204, -1);
            exchange.close();
        });
        gateway.start();
        return gateway;
    }

    private static HttpResponse<String> book(Pod app, String slot) throws IOException, InterruptedException {
        var request = HttpRequest.newBuilder(app.url().resolve("/appointments"))
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(
                        Json.object().put("slot", slot).put("patient", "p-1").toString()));
        return HttpClient.newHttpClient().send(request.build(), HttpResponse.BodyHandlers.ofString());
    }

    private static String idOf(HttpResponse<String> booked) {
        assertThat(booked.statusCode()).as(booked.body()).isEqualTo(200);
        return Json.parse(booked.body()).required("id").asText();
    }
}
