package dev.checkstand.e2e.harness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.checkstand.client.Client;
import dev.checkstand.client.Order;
import dev.checkstand.client.Reply;
import dev.checkstand.client.Request;
import dev.checkstand.client.Service;
import dev.checkstand.client.Shop;
import dev.checkstand.client.Stock;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.awaitility.Awaitility;
import org.awaitility.core.ThrowingRunnable;

/** The shop, as its operator sees it, with what a test needs to set a scene and to judge it. */
public final class TestShop extends Shop {

    public TestShop(Client client) {
        super(client);
    }

    /** A name that no other test uses. */
    public static String unique(String name) {
        return name + "-" + UUID.randomUUID().toString().substring(0, 8);
    }

    /** A new SKU with that many units on hand. */
    public String skuWith(long units) {
        String sku = unique("SKU");
        addStock(sku, units);
        return sku;
    }

    /** A new customer with that much in their wallet. */
    public String customerWith(long amount) {
        String customer = unique("customer");
        deposit(customer, amount);
        return customer;
    }

    /** Repeats the request until it has a definite answer. */
    public Reply call(Request request) {
        return client().call(request);
    }

    /** One attempt, so that a 5xx is seen and not retried. The number wraps around the replicas. */
    public Reply sendTo(int replica, Request request) {
        var replicas = client().replicas(request.service());
        try {
            return client().send(request, replicas.get(replica % replicas.size()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Reply send(Request request) {
        return sendTo(0, request);
    }

    public void expectStock(String sku, long onHand, long reserved) {
        eventually(() -> assertThat(stock(sku)).as(sku).isEqualTo(new Stock(onHand, reserved, onHand - reserved)));
    }

    public void expectBalance(String customer, long amount) {
        eventually(() -> assertThat(balance(customer)).as(customer).isEqualTo(amount));
    }

    /** The names of the events in the order's timeline. */
    public List<String> history(Order order) {
        return client().items(Request.get(Service.ORDERS, "/orders/{}/history", order.id()))
                .map(step -> step.required("event").asText())
                .toList();
    }

    /** Waits until both inventory and payments have answered the order's cancellation. */
    public void awaitCompensation(Order order) {
        eventually(() ->
                assertThat(history(order)).contains("StockReleased").containsAnyOf("PaymentVoided", "PaymentRefunded"));
    }

    /** Repeats the assertion until it holds. The limit is there to end a failing test, not to judge speed. */
    public static void eventually(ThrowingRunnable assertion) {
        Awaitility.await()
                .atMost(Duration.ofMinutes(2))
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(100))
                .pollInSameThread()
                .untilAsserted(assertion);
    }

    /** Runs the calls, numbered from 0, on a thread each, and lets them all go together. */
    public static <T> List<T> atOnce(int count, IntFunction<T> call) {
        var go = new CompletableFuture<Void>();
        List<CompletableFuture<T>> calls = IntStream.range(0, count)
                .mapToObj(n -> CompletableFuture.supplyAsync(
                        () -> {
                            go.join();
                            return call.apply(n);
                        },
                        task -> new Thread(task).start()))
                .toList();
        go.complete(null);
        return calls.stream().map(CompletableFuture::join).toList();
    }
}
