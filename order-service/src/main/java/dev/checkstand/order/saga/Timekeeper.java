package dev.checkstand.order.saga;

import dev.checkstand.kit.Loop;
import dev.checkstand.order.domain.Input;
import dev.checkstand.order.store.OpenOrders;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;

/** Ticks the orders whose deadline or reminder is due. Every replica does; a second tick finds nothing to do. */
@Singleton
class Timekeeper {
    /** With the pause, this caps reminders at 1,000 a second, so that they cannot swamp a system that is behind. */
    private static final int ORDERS_A_ROUND = 250;

    private static final Duration PAUSE = Duration.ofMillis(250);

    private final OpenOrders openOrders;
    private final Requests requests;
    private final Clock clock;
    private final Loop ticking = new Loop("timekeeper", this::tick);

    Timekeeper(OpenOrders openOrders, Requests requests, Clock clock) {
        this.openOrders = openOrders;
        this.requests = requests;
        this.clock = clock;
    }

    void start(@Observes StartupEvent event) {
        ticking.start();
    }

    void stop(@Observes ShutdownEvent event) {
        ticking.close();
    }

    private Duration tick() {
        requests.submitAll(openOrders.due(clock.instant(), ORDERS_A_ROUND), new Input.Tick());
        return PAUSE;
    }
}
