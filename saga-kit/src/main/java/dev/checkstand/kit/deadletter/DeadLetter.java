package dev.checkstand.kit.deadletter;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A record that could not be handled or published. An outgoing one has no partition or offset, and shows -1.
 *
 * @param type its CloudEvents type, if it has one
 * @param key the start of its key: for a saga, the id of what it is about
 */
public record DeadLetter(
        UUID id,
        Direction direction,
        String topic,
        int partition,
        long offset,
        @Nullable String key,
        @Nullable String type,
        String cause,
        Instant parkedAt,
        Status status,
        @Nullable Instant resolvedAt,
        @Nullable String resolvedBy,
        @Nullable String note) {

    public enum Direction {
        INCOMING,
        OUTGOING
    }

    public enum Status {
        WAITING,
        REPLAYED,
        DISCARDED
    }
}
