package dev.checkstand.order.saga;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;

@ConfigMapping(prefix = "checkstand.order")
public interface OrderConfig {
    /** An order that is not paid this long after it was placed expires. */
    @WithDefault("PT15M")
    Duration deadline();

    /** An order that has waited this long for another service is listed as overdue. */
    @WithDefault("PT5M")
    Duration overdueAfter();

    /** Intake stops for a provider whose orders have been pending this long. */
    @WithDefault("PT1M")
    Duration shedAfter();

    /** Intake stops for a provider with this many pending orders. */
    @WithDefault("10000")
    int maxPending();
}
