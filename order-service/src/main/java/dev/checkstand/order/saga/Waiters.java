package dev.checkstand.order.saga;

import dev.checkstand.events.OrderId;
import dev.checkstand.events.OrderStatus;
import dev.checkstand.kit.Loop;
import dev.checkstand.kit.paging.Sized;
import dev.checkstand.kit.problem.Problem;
import dev.checkstand.order.domain.Order;
import dev.checkstand.order.store.OpenOrders;
import dev.checkstand.order.store.Orders;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/**
 * Callers who wait for an order to leave PENDING, holding neither a thread nor a connection. The commit that settles it
 * here wakes them. If another replica settles it, one shared query finds that out: NOTIFY would serialise the commits.
 */
@Singleton
public class Waiters {
    private static final Duration SWEEP = Duration.ofMillis(5);
    private static final Duration IDLE = Duration.ofHours(1);
    private static final long LONGEST_GAP = Duration.ofMillis(500).toNanos();
    private static final int READ_BYTES = 2_000_000;

    /** With few waiters a look costs little, and the usual wait may still be that of a rush that is over. */
    private static final long FIRST_LOOK_EACH = Duration.ofMillis(15).toNanos();

    /** All who wait for one order. Times are from {@link System#nanoTime}. */
    private static final class Watch {
        final CompletableFuture<Order> settled = new CompletableFuture<>();
        final long since = System.nanoTime();
        volatile long until = since;
        volatile long nextLook;

        Watch(long firstLook) {
            nextLook = since + firstLook;
        }
    }

    private final Map<OrderId, Watch> watches = new ConcurrentHashMap<>();
    private final Orders orders;
    private final OpenOrders openOrders;
    private final Loop sweeping = new Loop("waiters", this::sweep);
    private volatile boolean idle;

    /** How long orders have lately taken to settle here. Looking for one much sooner would be wasted work. */
    private volatile long usualWait = SWEEP.toNanos();

    Waiters(Orders orders, OpenOrders openOrders) {
        this.orders = orders;
        this.openOrders = openOrders;
    }

    public CompletableFuture<Order> readAndAwait(OrderId id, Duration patience) {
        return CompletableFuture.supplyAsync(() -> orders.find(id), Infrastructure.getDefaultWorkerPool())
                .thenCompose(found -> await(
                        found.orElseThrow(() -> Problem.notFound("order " + id).raise()), patience));
    }

    /** Gives the order back unchanged if patience runs out. One that settled just before this call is swept up. */
    CompletableFuture<Order> await(Order order, Duration patience) {
        if (order.status() != OrderStatus.PENDING || patience.isZero()) {
            return CompletableFuture.completedFuture(order);
        }
        long firstLook = Math.min(2 * usualWait, (watches.size() + 1) * FIRST_LOOK_EACH);
        Watch watch = watches.compute(order.id(), (id, existing) -> {
            Watch joined = existing == null ? new Watch(firstLook) : existing;
            joined.until = Math.max(joined.until, System.nanoTime() + patience.toNanos());
            return joined;
        });
        if (idle) {
            sweeping.wake();
        }
        return watch.settled.copy().completeOnTimeout(order, patience.toMillis(), TimeUnit.MILLISECONDS);
    }

    Duration usualWait() {
        return Duration.ofNanos(usualWait);
    }

    /** Hears of a committed change. */
    void changed(Order order) {
        Watch watch = order.status() == OrderStatus.PENDING ? null : watches.get(order.id());
        if (watch != null) {
            long usual = usualWait;
            usualWait = usual + (Math.min(System.nanoTime() - watch.since, LONGEST_GAP) - usual) / 16;
            wake(order);
        }
    }

    void start(@Observes StartupEvent event) {
        sweeping.start();
    }

    void stop(@Observes ShutdownEvent event) {
        sweeping.close();
    }

    private Duration sweep() {
        idle = true;
        if (watches.isEmpty()) {
            return IDLE;
        }
        idle = false;
        List<OrderId> due = dueForALook();
        if (!due.isEmpty()) {
            List<OrderId> settled = new ArrayList<>();
            long bytes = 0;
            for (Sized<OrderId> order : openOrders.noLongerPending(due)) {
                if (bytes < READ_BYTES) {
                    settled.add(order.key());
                    bytes += order.bytes();
                }
            }
            if (!settled.isEmpty()) {
                orders.find(settled).forEach(this::wake);
            }
        }
        return SWEEP;
    }

    private List<OrderId> dueForALook() {
        long now = System.nanoTime();
        List<OrderId> due = new ArrayList<>();
        watches.forEach((id, watch) -> {
            if (now - watch.until > 0) {
                watches.computeIfPresent(id, (same, current) -> now - current.until > 0 ? null : current);
            } else if (now - watch.nextLook > 0) {
                watch.nextLook = now + Math.min((now - watch.since) / 4, LONGEST_GAP);
                due.add(id);
            }
        });
        return due;
    }

    private void wake(Order order) {
        Watch watch = watches.remove(order.id());
        if (watch != null) {
            watch.settled.complete(order);
        }
    }
}
