package dev.checkstand.kit;

import io.quarkus.arc.DefaultBean;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.ZoneOffset;

/** Supplies the injected {@link Clock}. It ticks in milliseconds, so a time reads the same after being stored. */
public class Clocks {
    @Produces
    @Singleton
    @DefaultBean
    Clock system() {
        return Clock.tickMillis(ZoneOffset.UTC);
    }
}
