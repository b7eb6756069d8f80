package dev.checkstand.order.saga;

import dev.checkstand.events.Provider;
import dev.checkstand.kit.Loop;
import dev.checkstand.order.store.OpenOrders;
import dev.checkstand.order.store.OpenOrders.Backlog;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.Set;
import java.util.stream.Collectors;

/** Stops intake for a provider whose orders pile up, so that those accepted can finish. The other one goes on. */
@Singleton
class Congestion {
    /** A few old orders are stragglers, such as those behind a dead letter, and must not close the shop. */
    private static final int STRAGGLERS = 20;

    private static final Duration LOOK_EVERY = Duration.ofMillis(500);

    private final OpenOrders openOrders;
    private final OrderConfig config;
    private final Clock clock;
    private final Loop watching = new Loop("congestion", this::look);
    private volatile Set<Provider> congested = Set.of();

    Congestion(OpenOrders openOrders, OrderConfig config, Clock clock) {
        this.openOrders = openOrders;
        this.config = config;
        this.clock = clock;
    }

    boolean admits(Provider provider) {
        return !congested.contains(provider);
    }

    void start(@Observes StartupEvent event) {
        watching.start();
    }

    void stop(@Observes ShutdownEvent event) {
        watching.close();
    }

    private Duration look() {
        congested = openOrders.backlogs(clock.instant().minus(config.shedAfter())).stream()
                .filter(backlog -> backlog.old() > STRAGGLERS || backlog.pending() >= config.maxPending())
                .map(Backlog::provider)
                .collect(Collectors.toUnmodifiableSet());
        return LOOK_EVERY;
    }
}
