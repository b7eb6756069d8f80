package dev.checkstand.kit.metrics;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Gauges that share one query, which runs only when they are scraped. While it fails, they are NaN. */
public final class Reading<T> {
    private static final Logger LOG = Logger.getLogger(Reading.class);
    private static final long FRESH = Duration.ofSeconds(1).toNanos();
    private static final long AFTER_FAILURE = Duration.ofSeconds(10).toNanos();

    private final MeterRegistry registry;
    private final Supplier<T> query;
    private @Nullable T value;
    private long staleAt = System.nanoTime();

    public Reading(MeterRegistry registry, Supplier<T> query) {
        this.registry = registry;
        this.query = query;
    }

    /** The name goes after {@code checkstand_}. Tags are name, value, name, value. */
    public Reading<T> gauge(String name, String help, ToDoubleFunction<T> part, String... tags) {
        Gauge.builder("checkstand_" + name, () -> read(part))
                .description(help)
                .tags(tags)
                .register(registry);
        return this;
    }

    private synchronized double read(ToDoubleFunction<T> part) {
        if (System.nanoTime() - staleAt >= 0) {
            try {
                value = query.get();
            } catch (RuntimeException e) {
                LOG.debug("A gauge could not be read", e);
                value = null;
            }
            staleAt = System.nanoTime() + (value == null ? AFTER_FAILURE : FRESH);
        }
        return value == null ? Double.NaN : part.applyAsDouble(value);
    }
}
