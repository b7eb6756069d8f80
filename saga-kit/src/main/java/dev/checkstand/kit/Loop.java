package dev.checkstand.kit;

import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jboss.logging.Logger;

/** Repeats a step on a thread of its own until closed. A failing step is tried again, and logged once per outage. */
public final class Loop implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(Loop.class);
    private static final Duration AFTER_FAILURE = Duration.ofSeconds(1);
    private static final Duration LAST_STEP = Duration.ofSeconds(5);

    private final Thread thread;
    private final Semaphore wakeUps = new Semaphore(0);
    private volatile boolean open = true;

    /** The step returns how long to pause before the next one. */
    public Loop(String name, Supplier<Duration> step) {
        thread = new Thread(() -> repeat(step), name);
        thread.setDaemon(true);
    }

    public void start() {
        thread.start();
    }

    /** Cuts the current pause short, or the next one. */
    public void wake() {
        wakeUps.release();
    }

    @Override
    public void close() {
        open = false;
        wake();
        try {
            thread.join(LAST_STEP.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void repeat(Supplier<Duration> step) {
        boolean failing = false;
        while (open) {
            Duration pause = AFTER_FAILURE;
            try {
                pause = step.get();
                if (failing) {
                    LOG.infof("%s works again", thread.getName());
                }
                failing = false;
            } catch (RuntimeException e) {
                if (!failing && open) {
                    LOG.warnf(e, "%s failed, and will keep trying", thread.getName());
                }
                failing = true;
            }
            try {
                if (wakeUps.tryAcquire(pause.toNanos(), TimeUnit.NANOSECONDS)) {
                    wakeUps.drainPermits();
                }
            } catch (InterruptedException e) {
                return;
            }
        }
    }
}
