package dev.checkstand.kit.inbox;

import dev.checkstand.kit.KitConfig;
import dev.checkstand.kit.event.Topics;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Asks the broker how far behind this service's consumers are, which it knows even when none is alive. */
@Singleton
public class InboxReport {
    /** @param lag records not yet committed; commits trail the work by up to a second */
    public record Status(String group, int consumers, long lag, List<Partition> partitions) {}

    public record Partition(String topic, int partition, long lag) {}

    private final Topics topics;
    private final List<String> read;
    private final String group;

    InboxReport(
            Topics topics,
            KitConfig.Inbox config,
            @ConfigProperty(name = "mp.messaging.incoming.inbox.group.id") String group) {
        this.topics = topics;
        this.group = group;
        read = config.topics().orElse(List.of());
    }

    public Status status() {
        return read.isEmpty() ? new Status(group, 0, 0, List.of()) : topics.ask(this::status);
    }

    private Status status(Admin admin) throws InterruptedException, ExecutionException {
        Map<TopicPartition, OffsetSpec> ends = new HashMap<>();
        Map<TopicPartition, OffsetSpec> starts = new HashMap<>();
        for (TopicDescription topic :
                admin.describeTopics(read).allTopicNames().get().values()) {
            topic.partitions().forEach(info -> {
                ends.put(new TopicPartition(topic.name(), info.partition()), OffsetSpec.latest());
                starts.put(new TopicPartition(topic.name(), info.partition()), OffsetSpec.earliest());
            });
        }
        Map<TopicPartition, OffsetAndMetadata> committed = admin.listConsumerGroupOffsets(group)
                .partitionsToOffsetAndMetadata()
                .get();
        var first = admin.listOffsets(starts);
        var last = admin.listOffsets(ends);
        List<Partition> partitions = new ArrayList<>();
        for (TopicPartition partition : ends.keySet()) {
            OffsetAndMetadata done = committed.get(partition);
            long from = Math.max(first.partitionResult(partition).get().offset(), done == null ? 0 : done.offset());
            long lag = Math.max(0, last.partitionResult(partition).get().offset() - from);
            partitions.add(new Partition(partition.topic(), partition.partition(), lag));
        }
        partitions.sort(Comparator.comparing(Partition::topic).thenComparing(Partition::partition));
        int consumers = admin.describeConsumerGroups(List.of(group)).all().get().values().stream()
                .mapToInt(description -> description.members().size())
                .sum();
        return new Status(
                group, consumers, partitions.stream().mapToLong(Partition::lag).sum(), partitions);
    }
}
