package dev.checkstand.order.saga.webhooks;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

@ConfigMapping(prefix = "checkstand.webhooks")
public interface WebhookConfig {
    /** Private networks, as CIDR blocks, to which webhooks may go all the same. */
    Optional<List<String>> allowedNetworks();

    /** The pause before each retry. After the last, a delivery has failed. */
    @WithDefault("PT2S,PT5S,PT15S,PT1M,PT5M,PT30M,PT2H,PT5H,PT10H,PT24H")
    List<Duration> retries();

    /** How long an endpoint has to answer. */
    @WithDefault("PT15S")
    Duration timeout();

    /** How long a delivery stays in the log. */
    @WithDefault("P30D")
    Duration keep();
}
