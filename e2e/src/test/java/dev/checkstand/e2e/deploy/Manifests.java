package dev.checkstand.e2e.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.checkstand.e2e.harness.Workbench;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What Kustomize makes of a folder under infra/k8s. */
record Manifests(String yaml, List<JsonNode> objects) {

    static Manifests of(String folder) throws IOException {
        Path source = Workbench.HOME.resolve("infra/k8s").resolve(folder);
        String yaml = Tools.run(Tools.installed("kubectl"), "kustomize", source).ok();
        return new Manifests(
                yaml,
                new YAMLMapper()
                        .readerFor(JsonNode.class)
                        .<JsonNode>readValues(yaml)
                        .readAll());
    }

    List<JsonNode> all(String kind) {
        return objects.stream()
                .filter(object -> object.required("kind").asText().equals(kind))
                .toList();
    }

    JsonNode one(String kind, String name) {
        return all(kind).stream()
                .filter(object -> nameOf(object).equals(name))
                .findFirst()
                .orElseThrow(() -> new AssertionError("There is no " + kind + " named " + name));
    }

    JsonNode pod(String app) {
        return one("Deployment", "checkstand-" + app).requiredAt("/spec/template/spec");
    }

    JsonNode container(String app) {
        return pod(app).requiredAt("/containers/0");
    }

    /** The variables that the kubelet would give the app. The secrets are keyed {@code NAME/KEY}. */
    Map<String, String> environment(String app, Map<String, String> secrets) {
        var environment = new HashMap<String, String>();
        for (JsonNode source : container(app).path("envFrom")) {
            configMap(source.required("configMapRef"))
                    .forEachEntry((name, value) -> environment.put(name, value.asText()));
        }
        for (JsonNode variable : container(app).path("env")) {
            value(variable, secrets)
                    .ifPresent(
                            value -> environment.put(variable.required("name").asText(), value));
        }
        return environment;
    }

    static String nameOf(JsonNode object) {
        return object.requiredAt("/metadata/name").asText();
    }

    private Optional<String> value(JsonNode variable, Map<String, String> secrets) {
        if (variable.has("value")) {
            return Optional.of(variable.get("value").asText());
        }
        JsonNode setting = variable.at("/valueFrom/configMapKeyRef");
        if (setting.isObject()) {
            return Optional.of(configMap(setting)
                    .required(setting.required("key").asText())
                    .asText());
        }
        JsonNode secret = variable.requiredAt("/valueFrom/secretKeyRef");
        String key =
                secret.required("name").asText() + "/" + secret.required("key").asText();
        if (!secret.path("optional").asBoolean()) {
            assertThat(secrets.keySet()).contains(key);
        }
        return Optional.ofNullable(secrets.get(key));
    }

    private JsonNode configMap(JsonNode reference) {
        return one("ConfigMap", reference.required("name").asText()).required("data");
    }
}
