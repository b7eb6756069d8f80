package dev.checkstand.kit.jobs;

import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import org.jboss.logging.Logger;

/**
 * One peer's share of this replica, and its circuit breaker. The breaker opens when ten different jobs have failed with
 * no success between them. It then lets one job a second through, and the first success closes it.
 */
final class Lane {
    static final int FAILURES_TO_OPEN = 10;

    private static final Logger LOG = Logger.getLogger(Lane.class);
    private static final Duration BETWEEN_PROBES = Duration.ofSeconds(1);

    private final String name;
    private final int limit;
    private final Set<String> failing = new HashSet<>();
    private int running;
    private long nextProbe;

    Lane(String name, int limit) {
        this.name = name;
        this.limit = limit;
    }

    boolean isOpen() {
        return failing.size() >= FAILURES_TO_OPEN;
    }

    /** How many jobs may start at this {@link System#nanoTime}. */
    int room(long now) {
        return isOpen() ? Math.min(limit - running, now - nextProbe >= 0 ? 1 : 0) : limit - running;
    }

    void started(long now) {
        running++;
        nextProbe = now + BETWEEN_PROBES.toNanos();
    }

    void ended(String key, boolean failed) {
        running--;
        if (!failed) {
            if (isOpen()) {
                LOG.infof("%s answers again", name);
            }
            failing.clear();
        } else if (!isOpen() && failing.add(key) && isOpen()) {
            LOG.warnf("%s is failing, so it gets one job a second until it answers", name);
        }
    }

    /** Whether it remembers nothing, and can be forgotten. */
    boolean isAtRest() {
        return running == 0 && failing.isEmpty();
    }
}
