package dev.checkstand.kit.relay;

import dev.checkstand.kit.KitConfig;
import dev.checkstand.kit.Loop;
import dev.checkstand.kit.deadletter.DeadLetters;
import dev.checkstand.kit.event.Topics;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one {@link Stream} running across all replicas. Whatever goes wrong, the remedy is the ordinary start, so
 * there is no recovery path to go stale.
 */
@Singleton
class Relay {
    private static final Logger LOG = Logger.getLogger(Relay.class);
    private static final Duration BEAT = Duration.ofSeconds(1);
    private static final Duration PURGE_EVERY = Duration.ofSeconds(10);
    private static final Duration FIRST_PATIENCE = Duration.ofSeconds(15);

    private final Lease lease;
    private final Slot slot;
    private final Backlog backlog;
    private final Topics topics;
    private final DeadLetters deadLetters;
    private final EngineSettings settings;
    private final String topic;
    private final Loop supervising = new Loop("relay", this::supervise);
    private final Loop purging = new Loop("outbox-purge", this::purge);
    private volatile @Nullable Stream stream;
    private Duration patience = FIRST_PATIENCE;

    Relay(
            Lease lease,
            Slot slot,
            Backlog backlog,
            Topics topics,
            DeadLetters deadLetters,
            EngineSettings settings,
            KitConfig.Outbox outbox) {
        this.lease = lease;
        this.slot = slot;
        this.backlog = backlog;
        this.topics = topics;
        this.deadLetters = deadLetters;
        this.settings = settings;
        topic = outbox.topic();
    }

    void start(@Observes StartupEvent event) {
        supervising.start();
        purging.start();
    }

    void stop(@Observes ShutdownEvent event) {
        purging.close();
        supervising.close();
        if (stream != null) {
            abandon(stream);
            lease.release();
        }
    }

    private Duration supervise() {
        Stream current = stream;
        if (current == null) {
            takeOverIfFree();
        } else if (current.hasEnded() || hasStalled(current)) {
            abandon(current);
            // A standby may be better placed, so it gets the first chance.
            lease.release();
        } else if (!lease.renew(current.returned())) {
            LOG.info("Another replica has taken over the relay");
            abandon(current);
        }
        return BEAT;
    }

    private void takeOverIfFree() {
        if (lease.isFree()) {
            // Before the lease, so that a replica that cannot reach Kafka does not hold it.
            topics.createMissing();
            if (lease.renew(Heartbeat.NONE)) {
                backlog.forgetForeignIds();
                stream = new Stream(settings.forSlot(slot.seize()), backlog, new Publisher(topic, topics, deadLetters));
                LOG.infof("Relaying the outbox to %s as %s", topic, lease.replica());
            }
        }
    }

    private boolean hasStalled(Stream current) {
        boolean hasFlowed = !current.returned().equals(Heartbeat.NONE);
        if (hasFlowed) {
            patience = FIRST_PATIENCE;
        }
        if (current.silence().compareTo(patience) < 0) {
            return false;
        }
        LOG.warnf("No heartbeat has come through the slot for %d s. Restarting the relay", patience.toSeconds());
        // A slot can have much WAL to read before its first row, and must get the time in the end.
        patience = hasFlowed ? patience : patience.multipliedBy(2);
        return true;
    }

    private void abandon(Stream current) {
        stream = null;
        Thread closing = new Thread(current::close, "relay-close");
        closing.setDaemon(true);
        closing.start();
    }

    private Duration purge() {
        if (stream != null) {
            backlog.purgePublished();
        }
        return PURGE_EVERY;
    }
}
