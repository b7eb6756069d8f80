package dev.checkstand.kit;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The kit's settings. */
public final class KitConfig {
    /** Turns on, at build time, the API keys, strict request bodies and problem details. They govern every endpoint. */
    public static final String REST = "checkstand.rest.enabled";

    /** Turns on, at build time, the calls under /admin, for the operator role. */
    public static final String ADMIN = "checkstand.admin.enabled";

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
        /** The topics that this service reads. Without any, it has no inbox. */
        Optional<List<String>> topics();

        /** A copy that arrives within this long of the event's own time is dropped. */
        @WithDefault("P7D")
        Duration remember();
    }
}
