package dev.checkstand.kit.inbox;

import dev.checkstand.kit.Loop;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.eclipse.microprofile.reactive.messaging.Incoming;
import org.eclipse.microprofile.reactive.messaging.Message;

/**
 * Gives the {@link Inbox} all the Kafka polls that came during its last transaction. A poll's offsets are committed
 * only when each of its records is handled or parked.
 */
@Singleton
class Polls {
    /** With this much waiting, the consumer gets no further until it is taken. */
    private static final int ENOUGH_BYTES = 1_000_000;

    private static final int RECORD_BYTES = 500;
    /** Offsets are committed only once a second, so acknowledgements need not compete with the work that follows. */
    private static final Duration ACKNOWLEDGE_EVERY = WaitingRoom.PATIENCE;

    /** A poll stays in memory until it is acknowledged. Past this much, nothing is put off any longer. */
    private static final int UNACKNOWLEDGED_BYTES = 8_000_000;

    private record Taken(Pile pile, long at) {}

    private static final class Pile {
        final List<Message<ConsumerRecords<byte[], byte[]>>> polls = new ArrayList<>();
        final CompletableFuture<Void> taken = new CompletableFuture<>();
        long bytes;
    }

    private final Inbox inbox;
    private final WaitingRoom<Delivery> room;
    private final Queue<Taken> unacknowledged = new ArrayDeque<>();
    private final Loop handling = new Loop("inbox", this::handleArrived);
    private Pile arrived = new Pile();
    private long acknowledgedAt = System.nanoTime();

    Polls(Inbox inbox) {
        this.inbox = inbox;
        room = new WaitingRoom<>(Delivery::key, inbox::canWait);
    }

    @Incoming("inbox")
    synchronized CompletionStage<Void> receive(Message<ConsumerRecords<byte[], byte[]>> poll) {
        arrived.polls.add(poll);
        boolean matters = false;
        for (ConsumerRecord<byte[], byte[]> record : poll.getPayload()) {
            arrived.bytes += RECORD_BYTES + record.serializedValueSize();
            matters = matters || !inbox.skips(record);
        }
        boolean enough = arrived.bytes >= ENOUGH_BYTES;
        if (matters || enough) {
            handling.wake();
        }
        return enough ? arrived.taken : CompletableFuture.completedFuture(null);
    }

    void start(@Observes StartupEvent event) {
        handling.start();
    }

    void stop(@Observes ShutdownEvent event) {
        inbox.stop();
        handling.close();
    }

    private synchronized Pile take() {
        Pile pile = arrived;
        arrived = new Pile();
        return pile;
    }

    private Duration handleArrived() {
        Pile pile = take();
        pile.taken.complete(null);
        long now = System.nanoTime();
        unacknowledged.add(new Taken(pile, now));
        boolean full =
                unacknowledged.stream().mapToLong(taken -> taken.pile().bytes).sum() > UNACKNOWLEDGED_BYTES;
        try {
            List<Delivery> events = new ArrayList<>();
            pile.polls.forEach(poll -> events.addAll(inbox.readOrPark(poll.getPayload())));
            List<Delivery> ready = room.admit(events, now);
            if (full) {
                ready.addAll(room.clear());
            }
            inbox.handleOrPark(ready);
        } catch (RuntimeException e) {
            giveUp(e);
        }

        OptionalLong held = room.since();
        if (full || now - acknowledgedAt >= ACKNOWLEDGE_EVERY.toNanos()) {
            acknowledgedAt = now;
            acknowledgeBefore(held.orElse(now + 1));
        }
        return held.isEmpty()
                ? ACKNOWLEDGE_EVERY
                : WaitingRoom.PATIENCE.minusNanos(System.nanoTime() - held.getAsLong());
    }

    private void acknowledgeBefore(long time) {
        while (!unacknowledged.isEmpty() && unacknowledged.element().at() - time < 0) {
            unacknowledged.remove().pile().polls.forEach(Message::ack);
        }
    }

    /**
     * No offset is committed past a poll that was never acknowledged, so the next consumer gets these. Unless the
     * service is stopping anyway, the refusal closes this consumer and fails the liveness check.
     */
    private void giveUp(RuntimeException cause) {
        if (!(cause instanceof CancellationException)) {
            unacknowledged.stream()
                    .flatMap(taken -> taken.pile().polls.stream())
                    .forEach(poll -> poll.nack(cause));
        }
        unacknowledged.clear();
    }
}
