package dev.checkstand.kit;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;
import java.util.List;

/** The kit's messaging settings. */
public final class KitConfig {
    private KitConfig() {}

    @ConfigMapping(prefix = "checkstand.events")
    public interface Events {
        /** Goes before an event's class name in its CloudEvents type. */
        String typePrefix();

        /** For a topic that the kit has to create. It caps the number of consuming replicas. */
        @WithDefault("4")
        int partitions();
    }

    @ConfigMapping(prefix = "checkstand.outbox")
    public interface Outbox {
        /** Where this service's events go. */
        String topic();

        /** Checked before commit. The default stays below Kafka's default limit of 1 MiB. */
        @WithDefault("1000000")
        int maxEventBytes();
    }

    @ConfigMapping(prefix = "checkstand.inbox")
    public interface Inbox {
        /** The topics that this service reads. */
        List<String> topics();

        /** A copy that arrives within this long of the event's own time is dropped. */
        @WithDefault("P7D")
        Duration remember();
    }
}
