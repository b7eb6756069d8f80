package dev.checkstand.e2e.deploy;

import static dev.checkstand.e2e.harness.TestShop.eventually;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.checkstand.servers.Child;
import dev.checkstand.servers.KafkaBroker;
import dev.checkstand.servers.Loopback;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.ScramCredentialInfo;
import org.apache.kafka.clients.admin.ScramMechanism;
import org.apache.kafka.clients.admin.UserScramCredentialUpsertion;
import org.apache.kafka.common.acl.AccessControlEntry;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.acl.AclPermissionType;
import org.apache.kafka.common.resource.PatternType;
import org.apache.kafka.common.resource.ResourcePattern;
import org.apache.kafka.common.resource.ResourceType;

/** Three brokers with the settings, topics, users and ACLs that the Strimzi overlay asks for. */
final class KafkaCluster implements AutoCloseable {
    private static final int NODES = 3;

    private final List<KafkaBroker> nodes = new ArrayList<>();
    private final List<Child> running = new ArrayList<>();
    private final int firstSecurePort = Loopback.freePorts(NODES);
    private final Manifests manifests;

    KafkaCluster(Path folder, Manifests manifests, Certificate certificate) {
        this.manifests = manifests;
        List<KafkaBroker> plain = IntStream.range(0, NODES)
                .mapToObj(id -> KafkaBroker.onFreePorts(folder.resolve("node-" + id)))
                .toList();
        String voters = IntStream.range(0, NODES)
                .mapToObj(id -> id + "@127.0.0.1:" + plain.get(id).controllerPort())
                .collect(joining(","));
        for (int id = 0; id < NODES; id++) {
            KafkaBroker node = plain.get(id);
            var config = new HashMap<String, String>();
            config.put("node.id", Integer.toString(id));
            config.put("controller.quorum.voters", voters);
            // The plain listener is for the other brokers and for this class. The services are not told of it.
            config.put(
                    "listeners",
                    "PLAINTEXT://%s,SASL_SSL://%s,CONTROLLER://127.0.0.1:%d"
                            .formatted(node.bootstrapServers(), secureAddress(id), node.controllerPort()));
            config.put("listener.security.protocol.map", "PLAINTEXT:PLAINTEXT,SASL_SSL:SASL_SSL,CONTROLLER:PLAINTEXT");
            config.put("sasl.enabled.mechanisms", "SCRAM-SHA-512");
            config.put("listener.name.sasl_ssl.scram-sha-512.sasl.jaas.config", login(""));
            config.put("ssl.keystore.type", "PKCS12");
            config.put("ssl.keystore.location", certificate.store().toString());
            config.put("ssl.keystore.password", Certificate.PASSWORD);
            config.put("authorizer.class.name", "org.apache.kafka.metadata.authorizer.StandardAuthorizer");
            config.put("super.users", "User:ANONYMOUS");
            // Roomy, so that a busy machine is not taken for a dead node.
            config.put("broker.session.timeout.ms", "12000");
            config.put("controller.quorum.fetch.timeout.ms", "6000");
            config.put("initial.broker.registration.timeout.ms", "300000");
            manifests
                    .one("Kafka", "kafka")
                    .requiredAt("/spec/kafka/config")
                    .forEachEntry((name, value) -> config.put(name, value.asText()));
            nodes.add(node.with(config));
        }
    }

    /** Returns the secrets that Strimzi would make for the users. */
    Map<String, String> start() throws Exception {
        for (KafkaBroker node : nodes) {
            running.add(node.launch());
        }
        for (int id = 0; id < NODES; id++) {
            running.get(id).awaitReady(nodes.get(id)::isReady);
        }
        var secrets = new HashMap<String, String>();
        try (Admin admin = admin()) {
            eventually(() -> assertThat(admin.describeCluster().nodes().get()).hasSize(NODES));
            admin.createTopics(manifests.all("KafkaTopic").stream()
                            .map(KafkaCluster::topic)
                            .toList())
                    .all()
                    .get();
            for (JsonNode user : manifests.all("KafkaUser")) {
                String name = Manifests.nameOf(user);
                String password = UUID.randomUUID().toString();
                var scram = new ScramCredentialInfo(ScramMechanism.SCRAM_SHA_512, 4096);
                admin.alterUserScramCredentials(List.of(new UserScramCredentialUpsertion(name, scram, password)))
                        .all()
                        .get();
                admin.createAcls(user.requiredAt("/spec/authorization/acls")
                                .valueStream()
                                .flatMap(rule -> acls(name, rule))
                                .toList())
                        .all()
                        .get();
                secrets.put(
                        name + "/sasl.jaas.config",
                        login(" username=\"%s\" password=\"%s\"".formatted(name, password)));
            }
        }
        return secrets;
    }

    String bootstrapServers() {
        return IntStream.range(0, NODES).mapToObj(this::secureAddress).collect(joining(","));
    }

    void killLeaderOf(String topic) throws InterruptedException, ExecutionException {
        try (Admin admin = admin()) {
            var description = admin.describeTopics(List.of(topic))
                    .topicNameValues()
                    .get(topic)
                    .get();
            running.get(description.partitions().get(0).leader().id()).kill();
        }
    }

    @Override
    public void close() {
        running.forEach(Child::kill);
    }

    private Admin admin() {
        String servers = nodes.stream().map(KafkaBroker::bootstrapServers).collect(joining(","));
        return Admin.create(Map.of("bootstrap.servers", servers));
    }

    private String secureAddress(int id) {
        return "127.0.0.1:" + (firstSecurePort + id);
    }

    private static String login(String options) {
        return "org.apache.kafka.common.security.scram.ScramLoginModule required" + options + ";";
    }

    private static NewTopic topic(JsonNode topic) {
        JsonNode spec = topic.required("spec");
        return new NewTopic(
                Manifests.nameOf(topic),
                spec.required("partitions").asInt(),
                spec.required("replicas").shortValue());
    }

    private static Stream<AclBinding> acls(String user, JsonNode rule) {
        JsonNode resource = rule.required("resource");
        var pattern = new ResourcePattern(
                ResourceType.fromString(resource.required("type").asText()),
                resource.required("name").asText(),
                resource.path("patternType").asText().equals("prefix") ? PatternType.PREFIXED : PatternType.LITERAL);
        return rule.required("operations")
                .valueStream()
                .map(operation -> AclOperation.fromString(operation.asText()))
                .map(operation -> new AccessControlEntry("User:" + user, "*", operation, AclPermissionType.ALLOW))
                .map(entry -> new AclBinding(pattern, entry));
    }
}
