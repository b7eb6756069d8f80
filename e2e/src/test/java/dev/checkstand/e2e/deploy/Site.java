package dev.checkstand.e2e.deploy;

import static dev.checkstand.client.Service.INVENTORY;
import static dev.checkstand.client.Service.ORDERS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.checkstand.client.Client;
import dev.checkstand.client.Service;
import dev.checkstand.e2e.harness.TestShop;
import dev.checkstand.e2e.harness.Workbench;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * The operators overlay, played by local processes. An app gets the environment of its manifest, with local addresses
 * and paths in place of the cluster's. The order service has two replicas and a standby, and inventory also has OIDC.
 */
final class Site implements AutoCloseable {
    final Manifests manifests = Manifests.of("overlays/operators");
    final Issuer issuer = new Issuer();
    final KafkaCluster kafka;

    private final Path folder = Tools.folder("production");
    private final Certificate certificate = Certificate.create(folder);
    private final String operatorKey = UUID.randomUUID().toString();
    private final Map<Service, Database> databases = new EnumMap<>(Service.class);
    private final Map<String, List<Pod>> pods = new HashMap<>();
    private final Map<String, String> secrets = new HashMap<>();
    private final Map<String, String> addresses = new HashMap<>();

    Site() throws Exception {
        kafka = new KafkaCluster(folder, manifests, certificate);
    }

    void start() throws Exception {
        secrets.putAll(kafka.start());
        secrets.put("kafka-cluster-ca-cert/ca.crt", Files.readString(certificate.pem()));
        secrets.put("api-keys/keys", "tests:operator:" + operatorKey);
        secrets.put("console/secret", UUID.randomUUID().toString());
        addresses.put("kafka-kafka-bootstrap:9093", kafka.bootstrapServers());
        for (Service service : Service.values()) {
            startDatabase(service);
        }
        for (Service service : Service.values()) {
            Map<String, String> environment = environment(service.label());
            if (service == INVENTORY) {
                environment.putAll(issuer.settings());
            }
            launch(service.label(), service.module(), service == ORDERS ? 2 : 1, environment);
            addresses.put(
                    "http://checkstand-" + service.label(),
                    pods(service).get(0).url().toString());
        }
        launch("console", "console", 1, environment("console"));
        pods.values().forEach(replicas -> replicas.forEach(Pod::awaitReady));
    }

    Map<String, String> environment(String app) {
        Map<String, String> environment = manifests.environment(app, secrets);
        addresses.forEach((cluster, local) -> environment.replaceAll((name, value) -> value.replace(cluster, local)));
        environment.computeIfPresent("QUARKUS_DATASOURCE_JDBC_URL", (name, url) -> url + "&targetServerType=primary");
        return environment;
    }

    Pod pod(String module, String name, Map<String, String> environment) {
        return new Pod(Workbench.HOME.resolve(module), environment, folder.resolve(name + ".log"));
    }

    Map<String, List<Pod>> pods() {
        return pods;
    }

    List<Pod> pods(Service service) {
        return pods.get(service.label());
    }

    Database database(Service service) {
        return databases.get(service);
    }

    TestShop shop() {
        var urls = new EnumMap<Service, List<URI>>(Service.class);
        for (Service service : Service.values()) {
            urls.put(service, pods(service).stream().map(Pod::url).toList());
        }
        return new TestShop(new Client(urls, operatorKey));
    }

    @Override
    public void close() {
        pods.values().stream().flatMap(List::stream).parallel().forEach(Pod::close);
        kafka.close();
        databases.values().forEach(Database::close);
        issuer.close();
    }

    private void startDatabase(Service service) throws Exception {
        String name = service.label();
        var database = new Database(folder, name, certificate);
        databases.put(service, database);
        if (service == ORDERS) {
            database.startWithStandby();
        } else {
            database.start();
        }
        secrets.put(name + "-db-app/username", name);
        secrets.put(name + "-db-app/password", database.password());
        addresses.put(name + "-db-rw", database.hosts());

        String mount = databaseCa(manifests.container(name).required("volumeMounts"))
                .required("mountPath")
                .asText();
        JsonNode secret = databaseCa(manifests.pod(name).required("volumes")).required("secret");
        assertThat(secret.required("secretName").asText()).isEqualTo(name + "-db-ca");
        addresses.put(
                mount + "/" + secret.requiredAt("/items/0/path").asText(),
                URLEncoder.encode(certificate.pem().toString(), UTF_8));
    }

    private void launch(String app, String module, int replicas, Map<String, String> environment) throws IOException {
        pods.put(app, new ArrayList<>());
        for (int replica = 1; replica <= replicas; replica++) {
            pods.get(app).add(pod(module, app + "-" + replica, environment).launch());
        }
    }

    private static JsonNode databaseCa(JsonNode list) {
        return list.valueStream()
                .filter(each -> each.path("name").asText().equals("database-ca"))
                .findFirst()
                .orElseThrow();
    }
}
