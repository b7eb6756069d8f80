package dev.checkstand.e2e.docs;

import static dev.checkstand.e2e.harness.TestShop.eventually;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.checkstand.client.Json;
import dev.checkstand.e2e.harness.EndToEnd;
import dev.checkstand.e2e.harness.Launch;
import dev.checkstand.e2e.harness.TestStack;
import dev.checkstand.e2e.harness.Workbench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs each {@code sh} block of the guide, and expects it to print the {@code json} block below it, or nothing. */
@EndToEnd
class GuideIT {
    private static final Pattern STEP = Pattern.compile("```sh\n([^`]*)```\n(?:```json\n([^`]*)```)?");

    /** Variables and functions pass from one block to the next, as they do in a terminal. */
    private static final String SHELL = """
            set -aeuo pipefail
            source ./terminal
            eval "$1"
            { export -p; declare -f; } > terminal
            """;

    @Test
    void everyCommandPrintsWhatTheGuideShows(TestStack stack, @TempDir Path folder) throws IOException {
        String guide = Files.readString(Workbench.HOME.resolve("docs/guide.md"));
        List<MatchResult> steps = STEP.matcher(guide).results().toList();
        assertThat(steps).isNotEmpty().hasSize(guide.split("```sh", -1).length - 1);
        Json.MAPPER.writeValue(
                Files.createDirectory(folder.resolve("data"))
                        .resolve("stack.json")
                        .toFile(),
                stack.file());
        Files.createFile(folder.resolve("terminal"));

        for (MatchResult step : steps) {
            var command = new ProcessBuilder("bash", "-c", SHELL, "guide", step.group(1)).directory(folder.toFile());
            command.environment().put("no_proxy", "127.0.0.1");
            // A reader is slower than the saga. This test is not, so it repeats a step that came too early.
            eventually(() -> {
                try (var run = new Launch(command, folder.resolve("output"))) {
                    int status = run.exitStatus();
                    assertThat(run.output()).as(step.group(1)).isEqualTo(requireNonNullElse(step.group(2), ""));
                    assertThat(status).as(step.group(1)).isZero();
                }
            });
        }
    }
}
