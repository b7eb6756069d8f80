package dev.checkstand.kit.event;

import static dev.checkstand.kit.event.CloudEventHeaders.required;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.checkstand.kit.tracing.Traces;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.internals.RecordHeader;
import org.jspecify.annotations.Nullable;

/**
 * An event on its way out. In the outbox it is one line of tab-separated fields: compact JSON has neither tabs nor
 * line breaks, so the relay can split events apart without parsing them.
 */
public record Envelope(
        String id,
        String type,
        String time,
        String key,
        @Nullable String traceparent,
        String data) {
    private static final Header SPEC_VERSION = header(CloudEventHeaders.SPEC_VERSION, "1.0");
    private static final Header JSON = header(CloudEventHeaders.CONTENT_TYPE, "application/json");

    public Envelope {
        if (key.indexOf('\t') >= 0 || key.indexOf('\n') >= 0) {
            throw new IllegalArgumentException("an event's key must not contain a tab or a line break");
        }
    }

    public void appendTo(StringBuilder lines) {
        lines.append(id).append('\t').append(type).append('\t').append(time).append('\t');
        lines.append(key)
                .append('\t')
                .append(traceparent == null ? "" : traceparent)
                .append('\t');
        lines.append(data).append('\n');
    }

    public static void parse(String lines, List<Envelope> into) {
        for (String line : lines.split("\n", 0)) {
            String[] fields = line.split("\t", -1);
            into.add(new Envelope(
                    fields[0], fields[1], fields[2], fields[3], fields[4].isEmpty() ? null : fields[4], fields[5]));
        }
    }

    public ProducerRecord<byte[], byte[]> toRecord(String topic) {
        List<Header> headers = List.of(
                SPEC_VERSION,
                JSON,
                header(CloudEventHeaders.SOURCE, topic),
                header(CloudEventHeaders.ID, id),
                header(CloudEventHeaders.TIME, time),
                header(CloudEventHeaders.TYPE, type));
        var record = new ProducerRecord<>(topic, null, key.getBytes(UTF_8), data.getBytes(UTF_8), headers);
        if (traceparent != null) {
            record.headers().add(header(Traces.HEADER, traceparent));
        }
        return record;
    }

    public static Envelope of(ConsumerRecord<byte[], byte[]> record) {
        return new Envelope(
                required(record.headers(), CloudEventHeaders.ID),
                required(record.headers(), CloudEventHeaders.TYPE),
                required(record.headers(), CloudEventHeaders.TIME),
                new String(record.key(), UTF_8),
                CloudEventHeaders.optional(record.headers(), Traces.HEADER),
                new String(record.value(), UTF_8));
    }

    private static Header header(String name, String value) {
        return new RecordHeader(name, value.getBytes(UTF_8));
    }
}
