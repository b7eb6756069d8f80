package dev.checkstand.kit.inbox;

import dev.checkstand.kit.KitConfig;
import dev.checkstand.kit.db.Failures;
import dev.checkstand.kit.db.Transactions;
import dev.checkstand.kit.deadletter.DeadLetters;
import dev.checkstand.kit.event.EventTypes;
import dev.checkstand.kit.tracing.Traces;
import dev.checkstand.kit.tracing.Traces.Cause;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.jboss.logging.Logger;

/** Handles a batch of events in one transaction, and parks those that can never succeed. */
@Singleton
public class Inbox {
    private static final Logger LOG = Logger.getLogger(Inbox.class);
    private static final long LONGEST_PAUSE_MILLIS = 2_000;

    private static final class Deaf implements EventHandler<Object> {
        @Override
        public Set<Class<?>> types() {
            return Set.of();
        }

        @Override
        public void handle(List<Received<Object>> events) {}
    }

    private final EventHandler<Object> handler;
    private final Decoder<Object> decoder;
    private final Counter handled;
    private final SeenEvents seen;
    private final DeadLetters deadLetters;
    private final Transactions transactions;
    private volatile boolean stopping;

    @SuppressWarnings("unchecked") // The decoder makes only the handler's own types.
    Inbox(
            Instance<EventHandler<?>> handlers,
            KitConfig.Inbox config,
            EventTypes types,
            SeenEvents seen,
            DeadLetters deadLetters,
            Transactions transactions,
            MeterRegistry registry) { // A service that reads no topics needs no handler.
        handler = config.topics().isEmpty() ? new Deaf() : (EventHandler<Object>) handlers.get();
        this.seen = seen;
        this.deadLetters = deadLetters;
        this.transactions = transactions;
        decoder = new Decoder<>(handler.types(), types);
        handled = Counter.builder("checkstand_inbox_events")
                .description("Events handled, not counting copies")
                .register(registry);
    }

    /** The events in a poll that the handler needs. */
    List<Delivery> readOrPark(ConsumerRecords<byte[], byte[]> poll) {
        List<Delivery> events = new ArrayList<>(poll.count());
        for (ConsumerRecord<byte[], byte[]> record : poll) {
            try {
                decoder.decode(record).ifPresent(event -> events.add(new Delivery(record, event)));
            } catch (RuntimeException unreadable) {
                park(record, unreadable);
            }
        }
        return events;
    }

    boolean skips(ConsumerRecord<byte[], byte[]> record) {
        return decoder.skips(record);
    }

    boolean canWait(Delivery delivery) {
        return handler.canWait(delivery.event().event());
    }

    /** @throws CancellationException if the service stops first */
    void handleOrPark(List<Delivery> batch) {
        requireRunning();
        if (!batch.isEmpty()) {
            deliver(batch);
        }
    }

    /** Handles a record that was parked, in the current transaction. */
    public void redeliver(ConsumerRecord<byte[], byte[]> record) {
        decoder.decode(record).ifPresent(event -> handle(List.of(new Delivery(record, event))));
    }

    void stop() {
        stopping = true;
    }

    private void deliver(List<Delivery> batch) {

        if (batch.size() == 1) {
            try {
                outlastOutages(() -> handle(batch));
            } catch (RuntimeException hopeless) {
                park(batch.get(0).record(), hopeless);
            }
            return;
        }
        try {
            handle(batch);
        } catch (RuntimeException e) {
            // An outage is halved too: a timeout may be the batch's own fault, for being large.
            deliver(batch.subList(0, batch.size() / 2));
            deliver(batch.subList(batch.size() / 2, batch.size()));
        }
    }

    private void handle(List<Delivery> batch) {
        List<Received<Object>> events = batch.stream().map(Delivery::event).toList();
        List<Cause> causes =
                batch.stream().map(Delivery::cause).filter(Objects::nonNull).toList();
        handled.increment(Traces.continuing(
                causes,
                () -> transactions.call(() -> {
                    List<Received<Object>> unseen = seen.keepNew(events);
                    if (!unseen.isEmpty()) {
                        handler.handle(unseen);
                    }
                    return unseen.size();
                })));
    }

    private void park(ConsumerRecord<byte[], byte[]> record, RuntimeException cause) {
        outlastOutages(() -> deadLetters.parkIncoming(record, cause));
    }

    /** While the service stops, a failure says nothing about the record, so nothing may be parked or acknowledged. */
    private void requireRunning() {
        if (stopping) {
            throw new CancellationException("the service is stopping");
        }
    }

    private void outlastOutages(Runnable work) {
        for (int attempt = 1; ; attempt++) {
            requireRunning();
            try {
                work.run();
                return;
            } catch (RuntimeException e) {
                if (!Failures.isOutage(e)) {
                    throw e;
                }
                if (attempt == 1) {
                    LOG.warnf("The inbox is waiting for the database: %s", e.getMessage());
                }
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(Math.min(100L * attempt, LONGEST_PAUSE_MILLIS)));
            }
        }
    }
}
