package dev.checkstand.e2e.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.checkstand.e2e.harness.Launch;
import dev.checkstand.e2e.harness.Workbench;
import dev.checkstand.servers.Loopback;
import dev.checkstand.stack.StackOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("production")
class ReleaseIT {
    @TempDir
    Path desk;

    @Test
    void theArchiveRunsTheDemoWithoutTheCheckout() throws IOException {
        String archive = Tools.run(Workbench.HOME.resolve("infra/release/build"))
                .ok()
                .lines()
                .reduce("", (earlier, later) -> later);
        Path installed = Files.createDirectory(desk.resolve("my programs"));
        Tools.run("tar", "-xzf", archive, "--strip-components=1", "-C", installed)
                .ok();
        Path link = Files.createSymbolicLink(desk.resolve("checkstand"), installed.resolve("checkstand"));

        var command = Tools.command(link, "demo", "--port", Loopback.freePorts(StackOptions.PORTS))
                .directory(desk.toFile());
        command.environment().putAll(Workbench.SETTINGS);
        try (var demo = new Launch(command, desk.resolve("output.txt"))) {
            demo.awaitOutput("kafka is ready");
            demo.awaitOutput("Checkstand is ready");
            demo.awaitOutput("Ctrl-C");

            assertThat(demo.output()).contains("CONFIRMED", "OUT_OF_STOCK").doesNotContain("Building");
            assertThat(demo.descendants().stream().flatMap(process -> process.info().commandLine().stream()))
                    .anyMatch(line -> line.contains("kafka.Kafka") || line.contains("quarkus-run.jar"))
                    .noneMatch(line -> line.contains(Workbench.HOME + "/"));
        }
    }
}
