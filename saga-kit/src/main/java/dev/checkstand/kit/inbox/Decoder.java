package dev.checkstand.kit.inbox;

import static dev.checkstand.kit.event.CloudEventHeaders.required;

import dev.checkstand.kit.event.CloudEventHeaders;
import dev.checkstand.kit.event.EventTypes;
import dev.checkstand.kit.json.Json;
import dev.checkstand.kit.json.Times;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** Reads Kafka records as the events that a handler needs. */
final class Decoder<E> {
    private final Map<String, Class<? extends E>> needed = new HashMap<>();
    private final Set<String> families = new HashSet<>();

    Decoder(Set<Class<? extends E>> types, EventTypes names) {
        for (Class<? extends E> type : types) {
            needed.put(names.nameOf(type), type);
            families.add(EventTypes.family(names.nameOf(type)));
        }
    }

    /** Whether the record is of a type that is not needed, in any version. */
    boolean skips(ConsumerRecord<byte[], byte[]> record) {
        String name = CloudEventHeaders.optional(record.headers(), CloudEventHeaders.TYPE);
        return name != null && skips(name);
    }

    private boolean skips(String type) {
        return !families.contains(EventTypes.family(type));
    }

    /** Empty for a type that is not needed. Throws for a record that is needed, or may be, and cannot be read. */
    Optional<Received<E>> decode(ConsumerRecord<byte[], byte[]> record) {
        String name = required(record.headers(), CloudEventHeaders.TYPE);
        Class<? extends E> type = needed.get(name);
        if (type == null) {
            if (skips(name)) {
                return Optional.empty();
            }
            throw new IllegalArgumentException("this service does not know the version of " + name);
        }
        if (record.value() == null) {
            throw new IllegalArgumentException("the record has no value");
        }
        return Optional.of(new Received<>(
                UUID.fromString(required(record.headers(), CloudEventHeaders.ID)),
                Times.parse(required(record.headers(), CloudEventHeaders.TIME)),
                Json.read(record.value(), type)));
    }
}
