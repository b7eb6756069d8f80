package dev.checkstand.images;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** On an empty base, which needs neither a registry nor an engine. */
class ImagesTest {
    private static final Path HOME = Path.of("../..").toAbsolutePath();
    private static final ObjectMapper JSON = new ObjectMapper();

    @TempDir
    Path folder;

    @ParameterizedTest
    @FieldSource("dev.checkstand.images.Images#APPS")
    void anImageRunsItsAppWithoutRootAndKeepsLibrariesInALayerOfTheirOwn(String app) throws Exception {
        var images = new Images(HOME, "scratch", "checkstand", "test");
        images.build(app, "tar");
        untar(images.tarOf(app).toString());
        Files.delete(images.tarOf(app));
        JsonNode manifest = read("manifest.json").required(0);
        JsonNode config = read(manifest.required("Config").asText()).required("config");

        assertThat(config.required("User").asText()).isEqualTo("10001:10001");
        assertThat(manifest.required("Layers")).hasSize(2);
        assertThat(untar(manifest.at("/Layers/0").asText()))
                .contains("io.quarkus")
                .doesNotContain("checkstand", app);
        assertThat(untar(manifest.at("/Layers/1").asText())).contains(app).doesNotContain("io.quarkus");

        var entrypoint = new ProcessBuilder(config.required("Entrypoint")
                        .valueStream()
                        .map(JsonNode::asText)
                        .toList())
                .directory(new File(folder + config.required("WorkingDir").asText()));
        entrypoint.environment().clear();
        // It gets as far as asking for its settings.
        assertThat(outputOf(entrypoint, 1)).containsPattern("Missing settings|checkstand.console.secret");
    }

    private JsonNode read(String file) throws IOException {
        return JSON.readTree(folder.resolve(file).toFile());
    }

    private String untar(String archive) throws Exception {
        return outputOf(new ProcessBuilder("tar", "-xvf", archive).directory(folder.toFile()), 0);
    }

    private static String outputOf(ProcessBuilder command, int status) throws Exception {
        Process process = command.redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isEqualTo(status);
        return output;
    }
}
