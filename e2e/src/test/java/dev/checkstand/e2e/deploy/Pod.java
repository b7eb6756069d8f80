package dev.checkstand.e2e.deploy;

import static dev.checkstand.e2e.harness.TestShop.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.checkstand.e2e.harness.Workbench;
import dev.checkstand.servers.Child;
import dev.checkstand.servers.Jvm;
import dev.checkstand.servers.Loopback;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** A packaged app that inherits nothing: it has the given environment, and a loopback address to listen on. */
final class Pod implements AutoCloseable {
    private static final HttpClient HTTP = HttpClient.newHttpClient();

    private final int port = Loopback.freePort();
    private final Path jar;
    private final Map<String, String> environment;
    private final Path log;
    private Child process;

    Pod(Path project, Map<String, String> environment, Path log) {
        jar = project.resolve("target/quarkus-app/quarkus-run.jar");
        this.environment = environment;
        this.log = log;
    }

    Pod launch() throws IOException {
        var arguments =
                List.of("-Dquarkus.http.host=" + Loopback.HOST, "-Dquarkus.http.port=" + port, "-jar", jar.toString());
        var command = Jvm.command(256, Workbench.SETTINGS, arguments)
                .directory(log.getParent().toFile());
        command.environment().clear();
        command.environment().putAll(environment);
        process = Child.launch(log.getFileName().toString(), command, log, Child.Signals.USUAL);
        return this;
    }

    Pod awaitReady() {
        process.awaitReady(() -> answers("/q/health/ready"));
        return this;
    }

    /** What it says when it refuses to start. */
    String refusal() throws IOException {
        try (Pod ignored = launch()) {
            eventually(() -> assertThat(process.isAlive()).isFalse());
            assertThat(process.awaitExit()).isNotZero();
            return log();
        }
    }

    String log() throws IOException {
        return Files.readString(log);
    }

    URI url() {
        return URI.create("http://" + Loopback.HOST + ":" + port);
    }

    boolean answers(String path) {
        var request = HttpRequest.newBuilder(url().resolve(path))
                .timeout(Duration.ofSeconds(30))
                .build();
        return HTTP.sendAsync(request, HttpResponse.BodyHandlers.discarding())
                .handle((response, failure) -> failure == null && response.statusCode() == 200)
                .join();
    }

    /** Sends SIGTERM and waits, as the kubelet does. */
    @Override
    public void close() {
        if (process != null) {
            process.close();
        }
    }
}
