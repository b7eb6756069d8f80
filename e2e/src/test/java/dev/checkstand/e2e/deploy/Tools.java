package dev.checkstand.e2e.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.checkstand.e2e.harness.Workbench;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Optional;
import java.util.stream.Stream;

/** Programs that a test runs to their end. */
final class Tools {
    record Result(int status, String output) {
        String ok() {
            assertThat(status).as(output).isZero();
            return output;
        }
    }

    private Tools() {}

    /** Skips the test if the program is not installed. */
    static String installed(String program) {
        Optional<Path> found = Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .map(folder -> Path.of(folder, program))
                .filter(Files::isExecutable)
                .findFirst();
        String reason = "Skipped, because " + program + " is not on the PATH.";
        if (found.isEmpty()) {
            System.out.println(reason);
        }
        assumeTrue(found.isPresent(), reason);
        return found.orElseThrow().toString();
    }

    static Result run(Object... words) throws IOException {
        return run(command(words), "");
    }

    static Result run(ProcessBuilder command, String input) throws IOException {
        Process process = command.redirectErrorStream(true).start();
        try (var stdin = process.getOutputStream()) {
            stdin.write(input.getBytes(UTF_8));
        }
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Result(process.onExit().join().exitValue(), output);
    }

    static ProcessBuilder command(Object... words) {
        return new ProcessBuilder(
                new ArrayList<>(Stream.of(words).map(Object::toString).toList()));
    }

    static Path folder(String name) throws IOException {
        return Files.createDirectories(Workbench.freshFolder(name));
    }
}
