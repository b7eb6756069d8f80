package dev.checkstand.e2e.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.checkstand.client.Json;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("production")
class KubernetesIT {
    @AutoClose
    private static ControlPlane cluster;

    private static Manifests base;

    @BeforeAll
    static void applyTheBase() throws Exception {
        base = Manifests.of("base");
        cluster = new ControlPlane(Tools.folder("kubernetes"));
        cluster.start();
        apply(base.yaml()).ok();
    }

    @Test
    void everyPodIsAdmittedAtTheRestrictedLevel() throws IOException {
        assertThat(base.all("Deployment")).hasSize(4);
        for (JsonNode deployment : base.all("Deployment")) {
            apply(podOf(deployment), "--dry-run=server").ok();
            assertThat(deployment
                            .at("/spec/template/spec/containers/0/securityContext/readOnlyRootFilesystem")
                            .asBoolean())
                    .isTrue();
        }
    }

    @Test
    void theSamePodAsRootIsRefused() throws IOException {
        String asRoot = podOf(base.one("Deployment", "checkstand-orders")).replace("10001", "0");

        assertThat(apply(asRoot, "--dry-run=server").output()).contains("violates PodSecurity \"restricted");
    }

    @Test
    void aMisspeltFieldIsRefused() throws IOException {
        String misspelt = base.yaml().replace("readinessProbe", "readynessProbe");

        assertThat(apply(misspelt, "--dry-run=server").output()).contains("unknown field", "readynessProbe");
    }

    @Test
    void theManagedOverlayIsAdmitted() throws IOException {
        apply(Manifests.of("overlays/managed").yaml(), "--dry-run=server").ok();
    }

    @Test
    void eachAppHasItsOwnServiceBudgetAndAutoscaler() {
        for (JsonNode deployment : base.all("Deployment")) {
            String name = Manifests.nameOf(deployment);
            JsonNode selector = deployment.requiredAt("/spec/selector/matchLabels");
            assertThat(base.one("Service", name).at("/spec/selector")).isEqualTo(selector);
            assertThat(base.one("PodDisruptionBudget", name)
                            .at("/spec/selector/matchLabels")
                            .properties())
                    .containsAll(selector.properties());
            assertThat(base.one("HorizontalPodAutoscaler", name)
                            .at("/spec/scaleTargetRef/name")
                            .asText())
                    .isEqualTo(name);
        }
    }

    @Test
    void theBaseHoldsNoSecretAndPublishesNoOperatorPath() {
        assertThat(base.all("Secret")).isEmpty();
        JsonNode ingress = base.one("Ingress", "checkstand").required("spec");
        assertThat(ingress.has("defaultBackend")).isFalse();
        assertThat(ingress.findValuesAsText("path"))
                .isNotEmpty()
                .noneMatch(path -> path.matches("/|/(q|admin|audit)(/.*)?"));
    }

    private static String podOf(JsonNode deployment) {
        var pod = Json.object().put("apiVersion", "v1").put("kind", "Pod");
        pod.putObject("metadata").put("name", Manifests.nameOf(deployment)).put("namespace", "checkstand");
        return pod.set("spec", deployment.requiredAt("/spec/template/spec")).toString();
    }

    private static Tools.Result apply(String yaml, String... more) throws IOException {
        var words = Stream.of("apply", "--validate=strict", "--warnings-as-errors", "--filename=-");
        return cluster.kubectl(yaml, Stream.concat(words, Stream.of(more)).toArray(String[]::new));
    }
}
