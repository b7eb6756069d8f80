package dev.checkstand.console;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.net.URI;
import java.time.Duration;
import java.util.List;

/** The console's settings. Each URL setting lists a service's replicas, or one load balancer in front of them. */
@ConfigMapping(prefix = "checkstand.console")
public interface ConsoleConfig {
    List<URI> ordersUrl();

    List<URI> inventoryUrl();

    List<URI> paymentsUrl();

    /** Encrypts the session cookies. Replicas that share it share their sessions. */
    String secret();

    /** How long a sign-in lasts. */
    @WithDefault("PT12H")
    Duration sessionLength();

    /** Offers the page that places test orders. It is for a stack whose cards go to the sandbox. */
    @WithDefault("false")
    boolean testOrders();
}
