package dev.checkstand.payment.saga;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;

@ConfigMapping(prefix = "checkstand.payment")
public interface PaymentConfig {
    /** How long a charge's outcome may be unknown before its order goes to an operator. */
    @WithDefault("PT2M")
    Duration reviewAfter();

    /** The most calls to the card provider that one replica has under way. */
    @WithDefault("256")
    int providerConcurrency();
}
