package dev.checkstand.kit.inbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.checkstand.kit.event.CloudEventHeaders;
import dev.checkstand.kit.tracing.Traces;
import dev.checkstand.kit.tracing.Traces.Cause;
import io.opentelemetry.api.trace.SpanKind;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;

/** An event, and the record that it came in. */
record Delivery(ConsumerRecord<byte[], byte[]> record, Received<Object> event) {
    /** Empty for a record that has none. */
    String key() {
        return record.key() == null ? "" : new String(record.key(), UTF_8);
    }

    @Nullable
    Cause cause() {
        String traceparent = CloudEventHeaders.optional(record.headers(), Traces.HEADER);
        if (traceparent == null) {
            return null;
        }
        return new Cause("handle " + event.event().getClass().getSimpleName(), SpanKind.CONSUMER, key(), traceparent);
    }
}
