package dev.checkstand.e2e.faults;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Numbered events, committed straight into a service's outbox and awaited on its topic. Reminders would make up for a
 * real event that the relay lost, and so hide the loss. Nothing makes up for a marker.
 */
final class Markers implements AutoCloseable {
    private final String key = UUID.randomUUID().toString();
    private final int count;
    private final AtomicInteger arrived = new AtomicInteger();
    private final CompletableFuture<Void> first = new CompletableFuture<>();
    private final Runnable stopListening;

    /** Commits them in one transaction, a row each, spread over all of the outbox's partitions. */
    Markers(Database database, Wiretap wiretap, int count) {
        this.count = count;
        byte[] keyBytes = key.getBytes(UTF_8);
        stopListening = wiretap.listen(record -> {
            if (Arrays.equals(record.key(), keyBytes)) {
                // Only the next number counts, so a gap or a swap stops the count, and a copy does not.
                int number = Integer.parseInt(new String(record.value(), UTF_8));
                arrived.compareAndSet(number - 1, number);
                first.complete(null);
            }
        });
        database.run("""
                INSERT INTO saga_kit.outbox (turn, events)
                SELECT n % 3, concat_ws(E'\\t', gen_random_uuid(), 'test.Marker.v1', '2000-01-01T00:00:00Z', ?, '', n) || E'\\n'
                FROM generate_series(1, ?) n
                """, key, count);
    }

    String key() {
        return key;
    }

    void awaitFirst() {
        first.orTimeout(5, TimeUnit.MINUTES).join();
    }

    boolean haveAllArrived() {
        return arrived.get() == count;
    }

    /** Waits until Kafka has all of them, in order. */
    @Override
    public void close() {
        Waits.until("all " + count + " markers with the key " + key + " are in Kafka, in order", this::haveAllArrived);
        stopListening.run();
    }
}
