package dev.checkstand.e2e.monitoring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.checkstand.e2e.harness.Workbench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class AlertRulesTest {
    static final Path MONITORING = Workbench.HOME.resolve("infra/monitoring");

    private static final int COMMAND_NOT_FOUND = 127;

    @Test
    void eachRuleIsQuietWhenAllIsWellAndFiresWhenItIsNot() throws Exception {
        Process promtool = new ProcessBuilder("sh", "-c", "promtool test rules alerts.test.yaml")
                .directory(MONITORING.toFile())
                .redirectErrorStream(true)
                .start();
        String printed = new String(promtool.getInputStream().readAllBytes(), UTF_8);

        assumeFalse(promtool.waitFor() == COMMAND_NOT_FOUND, "promtool is not on the PATH");
        assertThat(promtool.exitValue()).as(printed).isZero();
    }

    @Test
    void eachRuleHasATestAndARunbookEntry() throws IOException {
        Path rules = MONITORING.resolve("alerts.yaml");
        List<String> headings = found("(?m)^## (.+)", Workbench.HOME.resolve("docs/runbook.md")).stream()
                .map(heading -> heading.toLowerCase(Locale.ROOT).replace(' ', '-'))
                .toList();

        assertThat(found("alertname: (\\w+)", MONITORING.resolve("alerts.test.yaml")))
                .isEqualTo(found("alert: (\\w+)", rules));
        assertThat(found("runbook.md#(\\S+)", rules))
                .hasSameSizeAs(found("alert: (\\w+)", rules))
                .isSubsetOf(headings);
    }

    /** Each distinct first group of the pattern in the file. */
    static List<String> found(String pattern, Path file) throws IOException {
        return Pattern.compile(pattern)
                .matcher(Files.readString(file))
                .results()
                .map(match -> match.group(1))
                .distinct()
                .toList();
    }
}
