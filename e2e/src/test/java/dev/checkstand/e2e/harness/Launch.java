package dev.checkstand.e2e.harness;

import static dev.checkstand.e2e.harness.TestShop.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A command that a test runs as a user would, with what it prints. */
public final class Launch implements AutoCloseable {
    private final Process process;
    private final Path output;

    public Launch(ProcessBuilder command, Path output) throws IOException {
        this.output = output;
        process = command.redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
    }

    /** {@code ./checkstand}, called from outside the project's folder. */
    public static Launch checkstand(Path from, Map<String, String> settings, Object... words) throws IOException {
        var command = new ProcessBuilder(Workbench.HOME.resolve("checkstand").toString()).directory(from.toFile());
        Stream.of(words).forEach(word -> command.command().add(word.toString()));
        command.environment().putAll(Workbench.SETTINGS);
        command.environment().putAll(settings);
        return new Launch(command, Files.createTempFile(from, "output", ".txt"));
    }

    public String output() throws IOException {
        return Files.readString(output);
    }

    public void awaitOutput(String text) throws IOException {
        eventually(() -> assertThat(!process.isAlive() || output().contains(text))
                .as(output())
                .isTrue());
        assertThat(output()).contains(text);
    }

    public int exitStatus() {
        eventually(() -> assertThat(process.isAlive()).as(output()).isFalse());
        return process.exitValue();
    }

    public List<ProcessHandle> descendants() {
        return process.descendants().toList();
    }

    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    /** Sends SIGTERM, and waits. */
    @Override
    public void close() {
        process.destroy();
        exitStatus();
    }
}
