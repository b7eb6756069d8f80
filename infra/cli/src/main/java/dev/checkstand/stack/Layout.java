package dev.checkstand.stack;

import static dev.checkstand.client.Service.INVENTORY;
import static dev.checkstand.client.Service.ORDERS;
import static dev.checkstand.client.Service.PAYMENTS;

import dev.checkstand.client.Service;
import dev.checkstand.servers.KafkaBroker;
import dev.checkstand.servers.Loopback;
import dev.checkstand.servers.PostgresServer;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which processes make up a stack, on which ports, with which settings. */
final class Layout {
    // Distances from the first port. Before these, each service has ten ports for its replicas.
    private static final int CONSOLE = 30;
    private static final int SANDBOX = 31;
    private static final int POSTGRES = 40;
    private static final int KAFKA = 45;
    private static final int KAFKA_CONTROLLER = 46;

    private static final String KEYS = "CHECKSTAND_KEYS";
    private static final int SERVICE_HEAP_MEGABYTES = 256;
    /** Stripe's SDK and the threads of its calls take more outside the heap, and a service is to stay under 512 MB. */
    private static final int PAYMENTS_HEAP_MEGABYTES = 208;

    private static final int CONSOLE_HEAP_MEGABYTES = 128;
    private static final int SANDBOX_HEAP_MEGABYTES = 256;

    /** Waiting callers make the order service's pauses long, and the rest of the saga runs dry during one. */
    private static final List<String> PARALLEL_COLLECTOR = List.of(
            "-XX:-UseSerialGC",
            "-XX:+UseParallelGC",
            "-XX:-UseAdaptiveSizePolicy",
            "-Xms" + SERVICE_HEAP_MEGABYTES + "m");

    private final StackOptions options;
    private final DataFolder data;
    private final Cards cards;
    private final KafkaBroker kafka;

    Layout(StackOptions options, DataFolder data) {
        this.options = options;
        this.data = data;
        cards = Cards.choose(options.environment(), url(SANDBOX), data);
        kafka = new KafkaBroker(
                data.folder("kafka"), data.log("kafka"), port(KAFKA), port(KAFKA_CONTROLLER), options.environment());
    }

    /** The table that the stack starts and supervises. A part comes after those that it needs. */
    List<Part> parts() {
        var parts = new ArrayList<Part>();
        parts.add(new Part("kafka", "kafka", List.of(kafka.port(), kafka.controllerPort()), List.of(), kafka));
        for (Service service : Service.values()) {
            PostgresServer server = postgres(service);
            parts.add(new Part(postgresName(service), "postgres", List.of(server.port()), List.of(), server));
        }
        if (cards.useSandbox()) {
            parts.add(sandbox());
        }
        for (Service service : Service.values()) {
            IntStream.range(0, options.replicas()).forEach(replica -> parts.add(replica(service, replica)));
        }
        parts.add(console());
        return parts;
    }

    StackFile describe(Map<String, List<Long>> pids) {
        var databases = new LinkedHashMap<String, String>();
        for (Service service : Service.values()) {
            databases.put(service.label(), postgres(service).uri());
        }
        return new StackFile(
                urls(ORDERS),
                urls(INVENTORY),
                urls(PAYMENTS),
                url(CONSOLE),
                cards.useSandbox() ? url(SANDBOX) : null,
                key("storefront"),
                key("warehouse"),
                key("operator"),
                kafka.bootstrapServers(),
                databases,
                pids);
    }

    PostgresServer postgres(Service service) {
        return new PostgresServer(
                data.folder("postgres").resolve(service.label()),
                data.log(postgresName(service)),
                port(POSTGRES + distance(service)),
                service.label(),
                data.secret(postgresName(service)),
                options.environment());
    }

    /** Everything that a replica of the service is told, but for its port. */
    Map<String, String> settings(Service service) {
        PostgresServer database = postgres(service);
        var settings = new HashMap<>(options.environment());
        settings.put("QUARKUS_HTTP_HOST", Loopback.HOST);
        settings.put("QUARKUS_DATASOURCE_JDBC_URL", database.jdbcUrl());
        settings.put("QUARKUS_DATASOURCE_USERNAME", database.user());
        settings.put("QUARKUS_DATASOURCE_PASSWORD", database.password());
        settings.put("KAFKA_BOOTSTRAP_SERVERS", kafka.bootstrapServers());
        settings.put("CHECKSTAND_CARDS_ENABLED", "true");
        settings.putIfAbsent("CHECKSTAND_WEBHOOKS_ALLOWED_NETWORKS", "127.0.0.0/8,::1/128");
        settings.merge(KEYS, ownKeys(), (given, own) -> given.isBlank() ? own : own + "," + given);
        if (service == PAYMENTS) {
            settings.putAll(cards.settings());
        }
        return settings;
    }

    private Part replica(Service service, int index) {
        String name = service.label() + "-" + (index + 1);
        URI url = urls(service).get(index);
        Map<String, String> settings = settings(service);
        settings.put("QUARKUS_HTTP_PORT", Integer.toString(url.getPort()));
        Path jar = options.home().resolve(service.module()).resolve("target/quarkus-app/quarkus-run.jar");
        var server = new JavaServer(
                name,
                service == Service.PAYMENTS ? PAYMENTS_HEAP_MEGABYTES : SERVICE_HEAP_MEGABYTES,
                Stream.concat(
                                service == Service.ORDERS ? PARALLEL_COLLECTOR.stream() : Stream.empty(),
                                Stream.of("-jar", jar.toString()))
                        .toList(),
                settings,
                data.log(name),
                () -> JavaServer.isHealthy(url));
        return new Part(name, service.label(), List.of(url.getPort()), List.of("kafka", postgresName(service)), server);
    }

    /** It needs no other part to be up. Its test orders must never reach a real account. */
    private Part console() {
        URI url = url(CONSOLE);
        var settings = new HashMap<>(options.environment());
        settings.put("QUARKUS_HTTP_HOST", Loopback.HOST);
        settings.put("QUARKUS_HTTP_PORT", Integer.toString(url.getPort()));
        settings.put("CHECKSTAND_CONSOLE_SECRET", data.secret("console"));
        settings.put("CHECKSTAND_CONSOLE_TEST_ORDERS", Boolean.toString(cards.useSandbox()));
        for (Service service : Service.values()) {
            settings.put(
                    "CHECKSTAND_CONSOLE_" + service + "_URL",
                    urls(service).stream().map(URI::toString).collect(Collectors.joining(",")));
        }
        Path jar = options.home().resolve("console/target/quarkus-app/quarkus-run.jar");
        var server = new JavaServer(
                "console",
                CONSOLE_HEAP_MEGABYTES,
                List.of("-XX:TieredStopAtLevel=1", "-Xms16m", "-jar", jar.toString()),
                settings,
                data.log("console"),
                () -> JavaServer.isHealthy(url));
        return new Part("console", "console", List.of(url.getPort()), List.of(), server);
    }

    private Part sandbox() {
        int port = port(SANDBOX);
        var arguments = new ArrayList<>(List.of(
                "-XX:TieredStopAtLevel=1",
                "-cp",
                options.home().resolve("infra/cli/target/lib") + "/*",
                "dev.checkstand.sandbox.StripeSandbox",
                "--port=" + port,
                "--data=" + data.folder("sandbox")));
        urls(PAYMENTS).forEach(replica -> arguments.add("--webhook=" + replica + "/providers/stripe/webhook"));
        var settings = new HashMap<>(options.environment());
        settings.putAll(cards.settings());
        var server = new JavaServer(
                "sandbox",
                SANDBOX_HEAP_MEGABYTES,
                arguments,
                settings,
                data.log("sandbox"),
                () -> Loopback.isListening(port));
        return new Part("sandbox", "sandbox", List.of(port), List.of(), server);
    }

    private String ownKeys() {
        return Stream.of("storefront", "warehouse", "operator")
                .map(role -> "local-" + role + ":" + role + ":" + key(role))
                .collect(Collectors.joining(","));
    }

    private String key(String role) {
        return data.secret(role + "-key");
    }

    private List<URI> urls(Service service) {
        return IntStream.range(0, options.replicas())
                .mapToObj(replica -> url(distance(service) * StackOptions.MAX_REPLICAS + replica))
                .toList();
    }

    private URI url(int distance) {
        return URI.create("http://" + Loopback.HOST + ":" + port(distance));
    }

    private int port(int distance) {
        return options.port() + distance;
    }

    private static int distance(Service service) {
        return List.of(Service.values()).indexOf(service);
    }

    private static String postgresName(Service service) {
        return "postgres-" + service.label();
    }
}
