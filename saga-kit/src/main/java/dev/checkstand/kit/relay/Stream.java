package dev.checkstand.kit.relay;

import io.debezium.embedded.Connect;
import io.debezium.engine.ChangeEvent;
import io.debezium.engine.DebeziumEngine;
import io.debezium.engine.DebeziumEngine.RecordCommitter;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.CancellationException;
import org.apache.kafka.connect.data.Struct;
import org.apache.kafka.connect.source.SourceRecord;
import org.jboss.logging.Logger;

/** One run of the Debezium engine: attach to the slot, republish the backlog, then stream until something fails. */
final class Stream implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(Stream.class);

    private final Backlog backlog;
    private final Publisher publisher;
    private final DebeziumEngine<ChangeEvent<SourceRecord, SourceRecord>> engine;
    private final Thread thread;
    private boolean republished;
    private volatile boolean closed;
    private volatile boolean publishing;
    private volatile long lastActive = System.nanoTime();
    private volatile Heartbeat returned = Heartbeat.NONE;

    Stream(Properties settings, Backlog backlog, Publisher publisher) {
        this.backlog = backlog;
        this.publisher = publisher;
        engine = DebeziumEngine.create(Connect.class)
                .using(settings)
                .using(Thread.currentThread().getContextClassLoader())
                .using(this::ended)
                .notifying(this::relay)
                .build();
        thread = new Thread(engine, "relay-engine");
        thread.setDaemon(true);
        thread.start();
    }

    /** The last heartbeat before which Kafka has everything. */
    Heartbeat returned() {
        return returned;
    }

    boolean hasEnded() {
        return !thread.isAlive();
    }

    /** How long the slot has given nothing, although heartbeats were written. Waiting for Kafka does not count. */
    Duration silence() {
        return publishing ? Duration.ZERO : Duration.ofNanos(System.nanoTime() - lastActive);
    }

    /** May block for as long as a dead connection takes to time out. */
    @Override
    public void close() {
        closed = true;
        publisher.close();
        try {
            engine.close();
        } catch (IOException | RuntimeException e) {
            // It has stopped already, or is starting and cannot be stopped: then its first batch ends it.
            LOG.debug("The engine did not stop when asked", e);
        }
    }

    private void relay(
            List<ChangeEvent<SourceRecord, SourceRecord>> changes,
            RecordCommitter<ChangeEvent<SourceRecord, SourceRecord>> committer)
            throws InterruptedException {
        if (closed) {
            throw new CancellationException("the stream is closed");
        }
        publishing = true;
        // Only now is it certain that the engine is attached, to whatever slot. What that slot misses is in the table.
        if (!republished) {
            backlog.republish(publisher);
            republished = true;
        }
        Heartbeat latest = returned;
        List<String> rows = new ArrayList<>(changes.size());
        for (ChangeEvent<SourceRecord, SourceRecord> change : changes) {
            Struct row = ((Struct) change.value().value()).getStruct("after");
            String events = row.getString("events");
            if (events == null) {
                latest = new Heartbeat(row.getInt64("horizon"), row.getInt64("beat_at"));
            } else {
                rows.add(events);
            }
        }
        publisher.publish(rows);
        returned = latest;
        committer.markProcessed(changes.get(changes.size() - 1));
        committer.markBatchFinished();
        lastActive = System.nanoTime();
        publishing = false;
    }

    private void ended(boolean success, String message, Throwable error) {
        if (!success && !closed) {
            LOG.warnf("The relay stopped, and will start again: %s", error);
        }
    }
}
