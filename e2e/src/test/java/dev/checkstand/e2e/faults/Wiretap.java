package dev.checkstand.e2e.faults;

import dev.checkstand.client.Service;
import dev.checkstand.e2e.harness.TestStack;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;

/** Reads all three topics as they are written, and shows each record to whoever listens. */
final class Wiretap implements AutoCloseable {
    private final List<Consumer<ConsumerRecord<byte[], byte[]>>> listeners = new CopyOnWriteArrayList<>();
    private final Map<TopicPartition, Long> heard = new ConcurrentHashMap<>();
    private final CompletableFuture<Void> reading;
    private volatile boolean open = true;

    Wiretap(TestStack stack) {
        reading = Waits.inBackground(() -> read(stack.file().kafka()));
    }

    /** Running the result ends the listening. */
    Runnable listen(Consumer<ConsumerRecord<byte[], byte[]>> listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    void awaitHeard(Map<TopicPartition, Long> ends) {
        Waits.until(
                "the wiretap has reached " + ends,
                () -> ends.keySet().stream().allMatch(each -> heard.getOrDefault(each, 0L) >= ends.get(each)));
    }

    @Override
    public void close() {
        open = false;
        reading.join();
    }

    private void read(String kafka) {
        Map<String, Object> settings = Map.of("bootstrap.servers", kafka, "auto.offset.reset", "earliest");
        try (var consumer = new KafkaConsumer<>(settings, new ByteArrayDeserializer(), new ByteArrayDeserializer())) {
            consumer.assign(Broker.partitionsOf(Service.values()));
            while (open) {
                var records = consumer.poll(Duration.ofMillis(200));
                records.forEach(record -> listeners.forEach(listener -> listener.accept(record)));
                records.nextOffsets().forEach((partition, next) -> heard.put(partition, next.offset()));
            }
        }
    }
}
