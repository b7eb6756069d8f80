package dev.checkstand.cli;

import dev.checkstand.servers.StartFailure;
import dev.checkstand.stack.Cards;
import dev.checkstand.stack.Stack;
import dev.checkstand.stack.StackFile;
import dev.checkstand.stack.StackOptions;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "up",
        sortOptions = false,
        description = "Run PostgreSQL, Kafka and the three services on this machine, until Ctrl-C.")
class Up implements Callable<Integer> {
    @Mixin
    DataOption data = new DataOption();

    @Option(names = "--port", paramLabel = "N", description = "Use ports N to N+49 (default: ${DEFAULT-VALUE}).")
    int port = 8080;

    @Option(
            names = "--replicas",
            paramLabel = "N",
            description = "Run N processes of each service (default: ${DEFAULT-VALUE}).")
    int replicas = 1;

    @Option(
            names = "--stripe-url",
            paramLabel = "URL",
            description = "Send card payments to this server, and not to the built-in sandbox.")
    @Nullable
    URI stripeUrl;

    private final Instant began = Instant.now();

    @Override
    public Integer call() throws InterruptedException {
        var options = new StackOptions(home(), data.folder, port, replicas, environment());
        try (var stack = new Stack(options, this::progress)) {
            Runtime.getRuntime().addShutdownHook(new Thread(stack::close));
            System.out.println("Starting Checkstand in " + options.data());
            stack.start();
            progress("Checkstand is ready");
            StackFile running = stack.describe();
            whenReady(running);
            System.out.print(Welcome.to(running, options.data()));
            new CountDownLatch(1).await();
        }
        return 0;
    }

    static Path home() {
        return Path.of(System.getProperty("checkstand.home", "."));
    }

    /** Settings that hold unless the user's environment has its own. */
    Map<String, String> defaults() {
        return Map.of();
    }

    void whenReady(StackFile stack) {}

    private Map<String, String> environment() {
        var environment = new HashMap<>(defaults());
        environment.putAll(System.getenv());
        if (stripeUrl != null) {
            if (stripeUrl.getHost() == null || !stripeUrl.toString().matches("https?://.*")) {
                throw new StartFailure("--stripe-url must start with http:// or https://, and name a host.");
            }
            environment.put(Cards.URL, stripeUrl.toString());
        }
        return environment;
    }

    private void progress(String news) {
        double seconds = Duration.between(began, Instant.now()).toMillis() / 1000.0;
        System.out.println(String.format(Locale.ROOT, "%7.1f s  %s", seconds, news));
    }
}
