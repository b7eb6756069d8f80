package dev.checkstand.kit.relay;

import io.debezium.config.Configuration;
import io.debezium.connector.base.QueueProvider;
import io.debezium.connector.postgresql.PostgresConnector;
import io.debezium.connector.postgresql.PostgresConnectorTask;
import io.debezium.connector.postgresql.PostgresOffsetContext;
import io.debezium.connector.postgresql.PostgresPartition;
import io.debezium.pipeline.ChangeEventSourceCoordinator;
import io.debezium.pipeline.DataChangeEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.connect.source.SourceRecord;
import org.jspecify.annotations.Nullable;

/**
 * Hands a change to the engine the moment it is decoded. Debezium's own queue waits out its whole poll interval even
 * when it holds records, and a saga would pay that wait on every hop.
 */
public final class HandOff implements QueueProvider<DataChangeEvent> {
    static final String NAME = "hand-off";

    /** Debezium makes the provider during {@link Task#start}, on that thread, and has no other way to pair them. */
    private static final ThreadLocal<BlockingQueue<DataChangeEvent>> STARTING = new ThreadLocal<>();

    private final BlockingQueue<DataChangeEvent> changes =
            Objects.requireNonNull(STARTING.get(), "Debezium no longer makes its queue while its task starts");

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public void configure(Map<String, ?> settings) {}

    @Override
    public void enqueue(DataChangeEvent change) {
        changes.add(change);
    }

    @Override
    public @Nullable DataChangeEvent poll() {
        return changes.poll();
    }

    @Override
    public int size() {
        return changes.size();
    }

    /** The PostgreSQL connector, with the task below. */
    public static final class Connector extends PostgresConnector {
        @Override
        public Class<Task> taskClass() {
            return Task.class;
        }
    }

    /** Blocks on the queue, and asks Debezium only when that stays empty, which is how its errors surface. */
    public static final class Task extends PostgresConnectorTask {
        private final BlockingQueue<DataChangeEvent> changes = new LinkedBlockingQueue<>();

        @Override
        public ChangeEventSourceCoordinator<PostgresPartition, PostgresOffsetContext> start(Configuration config) {
            STARTING.set(changes);
            try {
                return super.start(config);
            } finally {
                STARTING.remove();
            }
        }

        @Override
        public void performCommit() {
            PatientSockets.hurrying(super::performCommit);
        }

        @Override
        public List<SourceRecord> doPoll() throws InterruptedException {
            DataChangeEvent first = changes.poll(250, TimeUnit.MILLISECONDS);
            if (first == null) {
                return super.doPoll();
            }
            List<DataChangeEvent> batch = new ArrayList<>(List.of(first));
            changes.drainTo(batch);
            return batch.stream().map(DataChangeEvent::getRecord).toList();
        }
    }
}
