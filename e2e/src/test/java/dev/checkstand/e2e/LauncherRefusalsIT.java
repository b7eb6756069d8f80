package dev.checkstand.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.checkstand.e2e.harness.Launch;
import dev.checkstand.servers.Jvm;
import dev.checkstand.servers.Loopback;
import dev.checkstand.stack.StackFile;
import dev.checkstand.stack.StackOptions;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What keeps {@code ./checkstand up} from starting is said plainly. */
class LauncherRefusalsIT {
    @TempDir
    Path desk;

    private final int port = Loopback.freePorts(StackOptions.PORTS);

    @Test
    void aBusyPort() throws IOException {
        try (var squatter = new ServerSocket(port + 10, 1, InetAddress.getLoopbackAddress())) {
            assertThat(refusal(Map.of())).contains("Port " + squatter.getLocalPort(), "in use", "--port");
        }
    }

    @Test
    void aDataFolderThatIsAFile() throws IOException {
        Files.writeString(desk.resolve("data"), "my notes");

        assertThat(refusal(Map.of())).hasLineCount(1).contains("cannot be the data folder");
        assertThat(desk.resolve("data")).hasContent("my notes");
    }

    @Test
    void noReplicas() throws IOException {
        assertThat(refusal(Map.of(), "--replicas=0")).hasLineCount(1).contains("--replicas");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.8.0_402", "11.0.22"})
    void anOldJdk(String version) throws IOException {
        Path java = Files.createDirectories(desk.resolve("old jdk/bin")).resolve("java");
        Files.writeString(java, "#!/bin/sh\necho 'openjdk version \"" + version + "\" 2024-01-16' >&2\n");
        Files.setPosixFilePermissions(java, PosixFilePermissions.fromString("rwx------"));

        assertThat(refusal(Map.of("JAVA_HOME", desk.resolve("old jdk").toString())))
                .hasLineCount(1)
                .contains("17 or newer", version);
    }

    @Test
    void aChildThatCannotStart() throws IOException {
        assertThat(refusal(Map.of(Jvm.OPTIONS, "-XX:+NoSuchFlag"))).contains("NoSuchFlag", ".log");

        assertThat(IntStream.range(port, port + StackOptions.PORTS)).noneMatch(Loopback::isListening);
        assertThatThrownBy(() -> StackFile.read(desk.resolve("data"))).hasMessageContaining("./checkstand up");
    }

    private String refusal(Map<String, String> settings, String... options) throws IOException {
        Object[] words = Stream.concat(Stream.of("up", "--port=" + port), Stream.of(options))
                .toArray();
        try (Launch up = Launch.checkstand(desk, settings, words)) {
            assertThat(up.exitStatus()).isOne();
            assertThat(up.output()).doesNotContain("\tat ");
            return up.output();
        }
    }
}
