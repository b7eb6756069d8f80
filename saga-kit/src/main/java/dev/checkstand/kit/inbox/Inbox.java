package dev.checkstand.kit.inbox;

import dev.checkstand.kit.db.Failures;
import dev.checkstand.kit.db.Transactions;
import dev.checkstand.kit.deadletter.DeadLetters;
import dev.checkstand.kit.event.EventTypes;
import io.quarkus.runtime.ShutdownEvent;
import io.smallrye.reactive.messaging.annotations.Blocking;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.eclipse.microprofile.reactive.messaging.Incoming;
import org.jboss.logging.Logger;

/**
 * Handles a Kafka poll in one transaction. It returns, which lets the offsets be committed, only when every record is
 * handled or parked.
 */
@Singleton
public class Inbox {
    private static final Logger LOG = Logger.getLogger(Inbox.class);
    private static final long LONGEST_PAUSE_MILLIS = 2_000;

    private record Delivery(ConsumerRecord<byte[], byte[]> record, Received<Object> event) {}

    private final EventHandler<Object> handler;
    private final Decoder<Object> decoder;
    private final SeenEvents seen;
    private final DeadLetters deadLetters;
    private final Transactions transactions;
    private volatile boolean stopping;

    @SuppressWarnings("unchecked") // The decoder makes only the handler's own types.
    Inbox(
            EventHandler<?> handler,
            EventTypes types,
            SeenEvents seen,
            DeadLetters deadLetters,
            Transactions transactions) {
        this.handler = (EventHandler<Object>) handler;
        this.seen = seen;
        this.deadLetters = deadLetters;
        this.transactions = transactions;
        decoder = new Decoder<>(this.handler.types(), types);
    }

    @Incoming("inbox")
    @Blocking
    void receive(ConsumerRecords<byte[], byte[]> poll) {
        List<Delivery> batch = new ArrayList<>(poll.count());
        for (ConsumerRecord<byte[], byte[]> record : poll) {
            try {
                decoder.decode(record).ifPresent(event -> batch.add(new Delivery(record, event)));
            } catch (RuntimeException unreadable) {
                park(record, unreadable);
            }
        }
        if (!batch.isEmpty()) {
            deliver(batch);
        }
    }

    /** Handles a record that was parked, in the current transaction. */
    public void redeliver(ConsumerRecord<byte[], byte[]> record) {
        decoder.decode(record).ifPresent(event -> handle(List.of(event)));
    }

    void stop(@Observes ShutdownEvent event) {
        stopping = true;
    }

    private void deliver(List<Delivery> batch) {
        List<Received<Object>> events = batch.stream().map(Delivery::event).toList();
        if (batch.size() == 1) {
            try {
                outlastOutages(() -> handle(events));
            } catch (RuntimeException hopeless) {
                park(batch.get(0).record(), hopeless);
            }
            return;
        }
        try {
            handle(events);
        } catch (RuntimeException e) {
            // An outage is halved too: a timeout may be the batch's own fault, for being large.
            deliver(batch.subList(0, batch.size() / 2));
            deliver(batch.subList(batch.size() / 2, batch.size()));
        }
    }

    private void handle(List<Received<Object>> events) {
        transactions.run(() -> {
            List<Received<Object>> unseen = seen.keepNew(events);
            if (!unseen.isEmpty()) {
                handler.handle(unseen);
            }
        });
    }

    private void park(ConsumerRecord<byte[], byte[]> record, RuntimeException cause) {
        outlastOutages(() -> deadLetters.parkIncoming(record, cause));
    }

    private void outlastOutages(Runnable work) {
        for (int attempt = 1; ; attempt++) {
            // While the service stops, a failure says nothing about the record. The next consumer will get it.
            if (stopping) {
                throw new CancellationException("the service is stopping");
            }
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
