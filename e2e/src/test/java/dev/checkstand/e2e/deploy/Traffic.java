package dev.checkstand.e2e.deploy;

import static dev.checkstand.e2e.harness.TestShop.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.checkstand.client.Basket;
import dev.checkstand.client.Order;
import dev.checkstand.e2e.harness.TestShop;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** Customers who keep ordering, and repeat a request until it is answered, while something is done to the shop. */
final class Traffic implements AutoCloseable {
    private static final int CALLERS = 4;
    private static final long PLENTY = 1_000_000;
    private static final Duration PAUSE = Duration.ofMillis(400);

    private final Queue<Order> accepted = new ConcurrentLinkedQueue<>();
    private final TestShop shop;
    private final String sku;
    private final String customer;
    private final List<CompletableFuture<Void>> callers;
    private volatile boolean stopped;

    Traffic(TestShop shop) {
        this.shop = shop;
        sku = shop.skuWith(PLENTY);
        customer = shop.customerWith(PLENTY);
        callers = Stream.generate(
                        () -> CompletableFuture.runAsync(this::keepOrdering, task -> new Thread(task).start()))
                .limit(CALLERS)
                .toList();
    }

    /** Waits until orders that are placed from now on go all the way. */
    void awaitFlow() {
        int before = accepted.size();
        eventually(() -> assertThat(accepted.size()).isGreaterThan(before + 2 * CALLERS));
        Order latest = List.copyOf(accepted).get(before + 2 * CALLERS);
        assertThat(shop.settled(latest).outcome()).isEqualTo("CONFIRMED");
    }

    /** Every accepted order is confirmed, and has taken its unit and its money once. */
    void expectNothingLostOrDoubled() {
        awaitFlow();
        close();
        assertThat(accepted)
                .allSatisfy(order -> assertThat(shop.settled(order).outcome()).isEqualTo("CONFIRMED"));
        shop.expectStock(sku, PLENTY, accepted.size());
        shop.expectBalance(customer, PLENTY - accepted.size());
    }

    @Override
    public void close() {
        stopped = true;
        callers.forEach(CompletableFuture::join);
    }

    private void keepOrdering() {
        while (!stopped) {
            accepted.add(shop.place(Basket.of(customer).with(1, sku, 1)));
            LockSupport.parkNanos(PAUSE.toNanos());
        }
    }
}
