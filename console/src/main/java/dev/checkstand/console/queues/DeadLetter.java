package dev.checkstand.console.queues;

import dev.checkstand.console.orders.Order;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A record that a service could not handle or publish. The last two fields come only when one is read alone. */
public record DeadLetter(
        String id,
        String direction,
        String topic,
        int partition,
        long offset,
        @Nullable String key,
        @Nullable String type,
        String cause,
        Instant parkedAt,
        String status,
        @Nullable Instant resolvedAt,
        @Nullable String resolvedBy,
        @Nullable String note,
        @Nullable Map<String, String> headers,
        @Nullable String value) {

    public boolean isAboutAnOrder() {
        return key != null && key.matches(Order.ID);
    }

    /** Its cause, without the ids and figures by which letters with the same fault differ. */
    String fault() {
        return cause.replaceAll(Order.ID + "|[0-9]+", "#");
    }
}
