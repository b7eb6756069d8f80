package dev.checkstand.e2e.faults;

import static dev.checkstand.client.Service.INVENTORY;
import static dev.checkstand.client.Service.ORDERS;
import static dev.checkstand.client.Service.PAYMENTS;

import dev.checkstand.client.Service;
import dev.checkstand.e2e.harness.TestStack;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.MemberDescription;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.GroupState;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/** Kafka, as its administrator. */
public final class Broker implements AutoCloseable {
    static final int PARTITIONS = 4;

    private final Map<String, Object> settings;
    private final Admin admin;

    public Broker(TestStack stack) {
        settings = Map.of("bootstrap.servers", stack.file().kafka());
        admin = Admin.create(settings);
    }

    public static String topicOf(Service service) {
        return "checkstand." + service.label();
    }

    static List<TopicPartition> partitionsOf(Service... writers) {
        return Stream.of(writers)
                .flatMap(writer -> IntStream.range(0, PARTITIONS).mapToObj(n -> new TopicPartition(topicOf(writer), n)))
                .toList();
    }

    static List<TopicPartition> readBy(Service service) {
        return switch (service) {
            case ORDERS -> partitionsOf(INVENTORY, PAYMENTS);
            case INVENTORY -> partitionsOf(ORDERS);
            case PAYMENTS -> partitionsOf(ORDERS, INVENTORY);
        };
    }

    /** Records for one partition travel as one batch, so a consumer gets them in one poll. */
    public void send(List<ProducerRecord<byte[], byte[]>> records) {
        var lingering = new HashMap<>(settings);
        lingering.putAll(Map.of("linger.ms", 10_000, "batch.size", 100_000));
        try (var producer = new KafkaProducer<>(lingering, new ByteArraySerializer(), new ByteArraySerializer())) {
            var acks = records.stream().map(producer::send).toList();
            producer.flush();
            acks.forEach(Broker::result);
        }
    }

    Map<TopicPartition, Long> ends(List<TopicPartition> partitions) {
        return offsets(partitions, OffsetSpec.latest());
    }

    /** Waits until the service has handled all that is in its topics now. */
    public void awaitCaughtUp(Service service) {
        Map<TopicPartition, Long> ends = ends(readBy(service));
        Map<TopicPartition, Long> starts = offsets(readBy(service), OffsetSpec.earliest());
        Waits.until(service + " has read its topics up to " + ends, () -> {
            var read = result(admin.listConsumerGroupOffsets(service.module()).partitionsToOffsetAndMetadata());
            return ends.keySet().stream()
                    .allMatch(each -> ends.get(each).equals(starts.get(each))
                            || (read.get(each) != null && read.get(each).offset() >= ends.get(each)));
        });
    }

    /** Waits until exactly so many consumers share all of the service's partitions. */
    void awaitConsumers(Service service, int count) {
        Waits.until(count + " consumers share the partitions of " + service, () -> {
            var group = result(admin.describeConsumerGroups(List.of(service.module()))
                            .all())
                    .get(service.module());
            int assigned = group.members().stream()
                    .map(MemberDescription::assignment)
                    .mapToInt(share -> share.topicPartitions().size())
                    .sum();
            return group.groupState() == GroupState.STABLE
                    && group.members().size() == count
                    && assigned == readBy(service).size();
        });
    }

    /** The service must be down. */
    void rewind(Service service) {
        Waits.until(
                "the group of " + service + " is empty",
                () -> result(admin.describeConsumerGroups(List.of(service.module()))
                                .all())
                        .get(service.module())
                        .members()
                        .isEmpty());
        Map<TopicPartition, OffsetAndMetadata> starts = new HashMap<>();
        offsets(readBy(service), OffsetSpec.earliest())
                .forEach((partition, start) -> starts.put(partition, new OffsetAndMetadata(start)));
        result(admin.alterConsumerGroupOffsets(service.module(), starts).all());
    }

    void deleteUpTo(Map<TopicPartition, Long> ends) {
        Map<TopicPartition, RecordsToDelete> doomed = new HashMap<>();
        ends.forEach((partition, end) -> doomed.put(partition, RecordsToDelete.beforeOffset(end)));
        result(admin.deleteRecords(doomed).all());
    }

    void limitRecords(Service writer, int bytes) {
        var limit = new AlterConfigOp(
                new ConfigEntry("max.message.bytes", String.valueOf(bytes)), AlterConfigOp.OpType.SET);
        var topic = new ConfigResource(ConfigResource.Type.TOPIC, topicOf(writer));
        result(admin.incrementalAlterConfigs(Map.of(topic, List.of(limit))).all());
        Waits.until(
                "the broker has the new limit",
                () -> result(admin.describeConfigs(List.of(topic)).all())
                        .get(topic)
                        .get("max.message.bytes")
                        .value()
                        .equals(String.valueOf(bytes)));
    }

    @Override
    public void close() {
        admin.close(Duration.ZERO);
    }

    private Map<TopicPartition, Long> offsets(List<TopicPartition> partitions, OffsetSpec which) {
        Map<TopicPartition, Long> offsets = new HashMap<>();
        result(admin.listOffsets(partitions.stream().collect(Collectors.toMap(each -> each, each -> which)))
                        .all())
                .forEach((partition, info) -> offsets.put(partition, info.offset()));
        return offsets;
    }

    private static <T> T result(Future<T> future) {
        try {
            return future.get();
        } catch (ExecutionException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
