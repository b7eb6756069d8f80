package dev.checkstand.servers;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;

/**
 * A real single-node Kafka broker in KRaft mode, in a JVM and on a classpath of its own. It creates no topic unasked.
 *
 * <pre>{@code
 * var kafka = KafkaBroker.onFreePorts(folder);
 * try (Child running = kafka.start()) {
 *     connectTo(kafka.bootstrapServers());
 * }
 * }</pre>
 *
 * <p>{@link PostgresServer} says how to use this module from a test.
 *
 * @param settings environment variables on top of the inherited ones, such as {@link Jvm#OPTIONS}
 * @param overrides broker properties that win over the usual ones, as for a node of a cluster
 */
public record KafkaBroker(
        Path folder,
        Path log,
        int port,
        int controllerPort,
        Map<String, String> settings,
        Map<String, String> overrides)
        implements Program {
    private static final String CLUSTER_ID = "Y2hlY2tzdGFuZC1sb2NhbA";
    private static final int HEAP_MEGABYTES = 384;

    public KafkaBroker(Path folder, Path log, int port, int controllerPort, Map<String, String> settings) {
        this(folder, log, port, controllerPort, settings, Map.of());
    }

    /** A broker for a test, which keeps its data and its log under the given folder. */
    public static KafkaBroker onFreePorts(Path folder) {
        return new KafkaBroker(
                folder.resolve("kafka"),
                folder.resolve("kafka.log"),
                Loopback.freePort(),
                Loopback.freePort(),
                Map.of(Jvm.OPTIONS, "-XX:TieredStopAtLevel=1"));
    }

    public KafkaBroker with(Map<String, String> properties) {
        return new KafkaBroker(folder, log, port, controllerPort, settings, properties);
    }

    public String bootstrapServers() {
        return Loopback.HOST + ":" + port;
    }

    @Override
    public Child launch() throws IOException {
        String config = writeConfig().toString();
        if (Files.notExists(records().resolve("meta.properties"))) {
            var format = java(
                    "-XX:TieredStopAtLevel=1", "kafka.tools.StorageTool", "format", "-t", CLUSTER_ID, "-c", config);
            Child.run("Formatting Kafka's storage", format, log, "");
        }
        return Child.launch("Kafka", java("kafka.Kafka", config), log, Child.Signals.USUAL);
    }

    /** The broker opens its port only once it has recovered its logs and joined the cluster. */
    @Override
    public boolean isReady() {
        return Loopback.isListening(port);
    }

    private Path records() {
        return folder.toAbsolutePath().resolve("records");
    }

    private Path writeConfig() throws IOException {
        String controller = Loopback.HOST + ":" + controllerPort;
        var config = new Properties();
        config.load(new StringReader(Bundle.text("kafka.properties")));
        config.setProperty("listeners", "PLAINTEXT://" + bootstrapServers() + ",CONTROLLER://" + controller);
        config.setProperty("controller.quorum.voters", "1@" + controller);
        // Relative, because Kafka would split a path at its commas.
        config.setProperty("log.dirs", "records");
        config.putAll(overrides);
        Path file = Files.createDirectories(folder).toAbsolutePath().resolve("server.properties");
        try (var out = Files.newOutputStream(file)) {
            config.store(out, "Written at every start.");
        }
        return file;
    }

    private ProcessBuilder java(String... arguments) throws IOException {
        var all = new ArrayList<>(List.of(
                "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn",
                "-Dorg.slf4j.simpleLogger.showDateTime=true",
                "-Dorg.slf4j.simpleLogger.dateTimeFormat=yyyy-MM-dd HH:mm:ss.SSS",
                "-cp",
                Bundle.kafkaClasspath()));
        all.addAll(List.of(arguments));
        return Jvm.command(HEAP_MEGABYTES, settings, all).directory(folder.toFile());
    }
}
