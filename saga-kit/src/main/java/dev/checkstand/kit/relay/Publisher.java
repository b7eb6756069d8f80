package dev.checkstand.kit.relay;

import dev.checkstand.kit.deadletter.DeadLetters;
import dev.checkstand.kit.event.Envelope;
import dev.checkstand.kit.event.Topics;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/** Sends outbox rows to Kafka and waits until every event is acknowledged, or parked as one it will never take. */
final class Publisher implements Backlog.Sink, AutoCloseable {
    private final String topic;
    private final DeadLetters deadLetters;
    private final Producer<byte[], byte[]> producer;

    Publisher(String topic, Topics topics, DeadLetters deadLetters) {
        this.topic = topic;
        this.deadLetters = deadLetters;
        Map<String, Object> settings = topics.clientSettings(Map.of(
                // Nothing lingers: each round ends with a flush.
                ProducerConfig.LINGER_MS_CONFIG, 1_000,
                ProducerConfig.BATCH_SIZE_CONFIG, 64 * 1024,
                ProducerConfig.BUFFER_MEMORY_CONFIG, 16 * 1024 * 1024,
                ProducerConfig.MAX_BLOCK_MS_CONFIG, 10_000,
                ProducerConfig.REQUEST_TIMEOUT_MS_CONFIG, 10_000,
                ProducerConfig.DELIVERY_TIMEOUT_MS_CONFIG, 20_000));
        settings.put(ProducerConfig.ACKS_CONFIG, "all");
        settings.put(ProducerConfig.ENABLE_IDEMPOTENCE_CONFIG, true);
        producer = new KafkaProducer<>(settings, new ByteArraySerializer(), new ByteArraySerializer());
    }

    @Override
    public void publish(List<String> rows) throws InterruptedException {
        List<Envelope> envelopes = new ArrayList<>();
        rows.forEach(row -> Envelope.parse(row, envelopes));
        List<Future<RecordMetadata>> acks = new ArrayList<>(envelopes.size());
        for (Envelope envelope : envelopes) {
            Future<RecordMetadata> ack = producer.send(envelope.toRecord(topic));
            acks.add(ack);
            // Without metadata each send blocks and then fails, so the first such failure must end the round.
            if (ack.isDone()) {
                await(ack, envelope);
            }
        }
        producer.flush();
        for (int i = 0; i < acks.size(); i++) {
            await(acks.get(i), envelopes.get(i));
        }
    }

    @Override
    public void close() {
        producer.close(Duration.ZERO);
    }

    private void await(Future<RecordMetadata> ack, Envelope envelope) throws InterruptedException {
        try {
            ack.get();
        } catch (ExecutionException e) {
            if (!(e.getCause() instanceof RecordTooLargeException tooLarge)) {
                throw new KafkaException("Kafka did not acknowledge an event", e.getCause());
            }
            ProducerRecord<byte[], byte[]> record = envelope.toRecord(topic);
            deadLetters.parkOutgoing(record, tooLarge);
        }
    }
}
