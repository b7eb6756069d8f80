package dev.checkstand.payment.stripe;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;

@ConfigMapping(prefix = "checkstand.stripe")
public interface StripeConfig {
    /** Without one, card orders are declined. */
    Optional<String> secretKey();

    /** Without one, webhooks are refused, and outcomes are learnt by asking. */
    Optional<String> webhookSecret();

    /** Unset, it is Stripe itself. */
    Optional<URI> url();

    /** How long to wait for an answer. After that the outcome is unknown, not failed. */
    @WithDefault("PT30S")
    Duration timeout();
}
