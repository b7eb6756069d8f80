package dev.checkstand.kit.db;

import dev.checkstand.kit.Loop;
import dev.checkstand.kit.tracing.Traces;
import dev.checkstand.kit.tracing.Traces.Cause;
import io.opentelemetry.api.trace.SpanKind;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets concurrent requests share a transaction. A lone request waits for nothing. After a crowded batch the next
 * gathers for a moment, because every hop downstream pays by the batch too. A request that breaks its batch is found by
 * halving, and fails alone.
 */
public final class GroupCommit<I, O> implements AutoCloseable {
    private static final int OVERHEAD_BYTES = 2_000;
    private static final int BATCH_BYTES = 3_000_000;
    private static final int QUEUE_BYTES = 24_000_000;
    private static final Duration UNTIL_WOKEN = Duration.ofHours(1);

    private static final int CROWD = 6;

    private static final Duration LINGER_EACH = Duration.ofNanos(500_000);
    private static final Duration USUAL_LONGEST_LINGER = Duration.ofMillis(15);

    private record Waiting<I, O>(
            I request, int bytes, @Nullable Cause cause, CompletableFuture<O> answer) {}

    private final Queue<Waiting<I, O>> queue = new ConcurrentLinkedQueue<>();
    private final Semaphore room = new Semaphore(QUEUE_BYTES);
    private final String name;
    private final Transactions transactions;
    private final Function<List<I>, List<O>> work;
    private final Supplier<Duration> longestLinger;
    private final Loop loop;

    /** The work runs in a transaction, and gives one answer per request, in order. */
    public GroupCommit(String name, Transactions transactions, Function<List<I>, List<O>> work) {
        this(name, transactions, () -> USUAL_LONGEST_LINGER, work);
    }

    /** For work that knows how long a wait is worth it. */
    public GroupCommit(
            String name, Transactions transactions, Supplier<Duration> longestLinger, Function<List<I>, List<O>> work) {
        this.name = name;
        this.longestLinger = longestLinger;
        this.transactions = transactions;
        this.work = work;
        loop = new Loop(name, this::commitNextBatch);
        loop.start();
    }

    /** Answers after the commit. {@code bytes} is about what the request holds in memory; 0 will do for a small one. */
    public CompletableFuture<O> submit(I request, int bytes) {
        return enqueue(request, bytes, null);
    }

    /** Also continues the caller's trace in what the work publishes under this key. */
    public CompletableFuture<O> submit(I request, int bytes, Object key) {
        String traceparent = Traces.parentFor(key);
        return enqueue(
                request,
                bytes,
                traceparent == null ? null : new Cause(name, SpanKind.INTERNAL, key.toString(), traceparent));
    }

    private CompletableFuture<O> enqueue(I request, int bytes, @Nullable Cause cause) {
        var waiting = new Waiting<I, O>(request, bytes + OVERHEAD_BYTES, cause, new CompletableFuture<>());
        if (!room.tryAcquire(waiting.bytes())) {
            return CompletableFuture.failedFuture(new RejectedExecutionException("too many requests are waiting"));
        }
        queue.add(waiting);
        loop.wake();
        return waiting.answer();
    }

    @Override
    public void close() {
        loop.close();
    }

    private Duration commitNextBatch() {
        List<Waiting<I, O>> batch = new ArrayList<>();
        int bytes = 0;
        while (bytes < BATCH_BYTES && !queue.isEmpty()) {
            Waiting<I, O> next = queue.remove();
            batch.add(next);
            bytes += next.bytes();
        }
        if (batch.isEmpty()) {
            return UNTIL_WOKEN;
        }
        room.release(bytes);
        commit(batch);
        if (batch.size() >= CROWD) {
            LockSupport.parkNanos(Math.min(
                    batch.size() * LINGER_EACH.toNanos(), longestLinger.get().toNanos()));
        }
        return Duration.ZERO;
    }

    private void commit(List<Waiting<I, O>> batch) {
        List<I> requests = batch.stream().map(Waiting::request).toList();
        List<Cause> causes =
                batch.stream().map(Waiting::cause).filter(Objects::nonNull).toList();
        List<O> answers;
        try {
            answers = Traces.continuing(causes, () -> transactions.call(() -> work.apply(requests)));
        } catch (RuntimeException e) {
            if (batch.size() == 1 || Failures.isOutage(e)) {
                batch.forEach(waiting -> waiting.answer().completeExceptionally(e));
            } else {
                commit(batch.subList(0, batch.size() / 2));
                commit(batch.subList(batch.size() / 2, batch.size()));
            }
            return;
        }
        for (int i = 0; i < batch.size(); i++) {
            batch.get(i).answer().complete(answers.get(i));
        }
    }
}
