package dev.checkstand.sandbox;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** The charges that are under way. */
final class SlowCalls {
    private final ScheduledExecutorService clerk;
    private final Map<String, CompletableFuture<Boolean>> gates = new HashMap<>();

    SlowCalls(ScheduledExecutorService clerk) {
        this.clerk = clerk;
    }

    CompletableFuture<Reply> after(Duration delay, Intent intent, Supplier<Reply> call) {
        ScheduledFuture<?> timer = clerk.schedule(() -> release(intent.id), delay.toMillis(), TimeUnit.MILLISECONDS);
        return gates.computeIfAbsent(intent.id, id -> new CompletableFuture<>()).thenApply(open -> {
            timer.cancel(false);
            return call.get();
        });
    }

    void release(String intentId) {
        CompletableFuture<Boolean> gate = gates.remove(intentId);
        if (gate != null) {
            gate.complete(true);
        }
    }

    boolean holds(Intent intent) {
        return gates.containsKey(intent.id);
    }

    int size() {
        return gates.size();
    }
}
