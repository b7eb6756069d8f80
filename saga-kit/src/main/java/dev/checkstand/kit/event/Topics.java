package dev.checkstand.kit.event;

import dev.checkstand.kit.KitConfig;
import io.smallrye.common.annotation.Identifier;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.InterruptException;
import org.apache.kafka.common.errors.TopicExistsException;

/** The topics that this service writes and reads, and the settings for reaching them. */
@Singleton
public class Topics {
    private static final int PATIENCE_MILLIS = 4_000;

    /** Something to ask the broker. */
    public interface Question<T> {
        T ask(Admin admin) throws InterruptedException, ExecutionException;
    }

    private final Map<String, Object> broker;
    private final List<NewTopic> needed;

    Topics(
            @Identifier("default-kafka-broker") Map<String, Object> broker,
            KitConfig.Events events,
            KitConfig.Outbox outbox,
            KitConfig.Inbox inbox) {
        this.broker = broker;
        needed = Stream.concat(Stream.of(outbox.topic()), inbox.topics().orElse(List.of()).stream())
                .distinct()
                .map(name -> new NewTopic(name, Optional.of(events.partitions()), Optional.empty()))
                .toList();
    }

    /** The service's {@code kafka.*} settings, over these defaults. */
    public Map<String, Object> clientSettings(Map<String, Object> defaults) {
        Map<String, Object> settings = new HashMap<>(defaults);
        settings.putAll(broker);
        return settings;
    }

    /** Creates those that are missing, with the broker's default replication. */
    public void createMissing() {
        try {
            ask(admin -> {
                Set<String> existing = admin.listTopics().names().get();
                return admin.createTopics(needed.stream()
                                .filter(topic -> !existing.contains(topic.name()))
                                .toList())
                        .all()
                        .get();
            });
        } catch (KafkaException e) {
            if (!(e.getCause() instanceof TopicExistsException)) {
                throw e;
            }
        }
    }

    public <T> T ask(Question<T> question) {
        Admin admin = Admin.create(clientSettings(Map.of(
                AdminClientConfig.REQUEST_TIMEOUT_MS_CONFIG, PATIENCE_MILLIS,
                AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, PATIENCE_MILLIS)));
        try {
            return question.ask(admin);
        } catch (ExecutionException e) {
            throw new KafkaException("Kafka did not answer as expected: " + e.getCause(), e.getCause());
        } catch (InterruptedException e) {
            throw new InterruptException(e);
        } finally {
            admin.close(Duration.ofSeconds(1));
        }
    }
}
