package dev.checkstand.e2e.faults;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.awaitility.Awaitility;

/** Waiting, and doing things side by side. */
public final class Waits {
    /** It is there to end a failing test, and is far beyond what any recovery takes. */
    private static final Duration LIMIT = Duration.ofMinutes(5);

    private Waits() {}

    static void until(String what, Callable<Boolean> condition) {
        Awaitility.await(what)
                .atMost(LIMIT)
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(200))
                .pollInSameThread()
                .dontCatchUncaughtExceptions()
                .until(condition);
    }

    static void pause(Duration time) {
        CompletableFuture.runAsync(
                        () -> {},
                        CompletableFuture.delayedExecutor(time.toMillis(), TimeUnit.MILLISECONDS, Runnable::run))
                .join();
    }

    static CompletableFuture<Void> inBackground(Runnable work) {
        return CompletableFuture.runAsync(work, task -> {
            var thread = new Thread(task);
            thread.setDaemon(true);
            thread.start();
        });
    }

    static void together(Stream<Runnable> works) {
        CompletableFuture.allOf(works.map(Waits::inBackground).toArray(CompletableFuture<?>[]::new))
                .join();
    }
}
