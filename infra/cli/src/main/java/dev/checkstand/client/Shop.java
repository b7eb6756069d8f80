package dev.checkstand.client;

import static dev.checkstand.client.Service.INVENTORY;
import static dev.checkstand.client.Service.ORDERS;
import static dev.checkstand.client.Service.PAYMENTS;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;

/** The services' everyday calls, in the shop's words and in {@link Basket#CURRENCY}. A refusal throws. */
public class Shop {
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final Duration PAUSE = Duration.ofMillis(100);

    private final Client client;

    public Shop(Client client) {
        this.client = client;
    }

    public Client client() {
        return client;
    }

    public void addStock(String sku, long units) {
        client.call(adjustment(sku, units)).ok();
    }

    public Stock stock(String sku) {
        return Stock.of(client.call(Request.get(INVENTORY, "/stock/{}", sku)).ok());
    }

    public void deposit(String customerId, long amount) {
        client.call(depositOf(customerId, amount)).ok();
    }

    public long balance(String customerId) {
        JsonNode wallet =
                client.call(Request.get(PAYMENTS, "/wallets/{}", customerId)).ok();
        return wallet.required("balances").path(Basket.CURRENCY).asLong(0);
    }

    /** Places the order, without waiting for its outcome. */
    public Order place(Basket basket) {
        return new Order(client.call(basket.request()).ok());
    }

    /** Places the order, and waits until it is no longer pending. */
    public Order buy(Basket basket) {
        return settled(place(basket));
    }

    public Order settled(Order order) {
        return await(order, now -> !now.status().equals("PENDING"));
    }

    /** Reads the order until it meets the condition. */
    public Order await(Order order, Predicate<Order> condition) {
        Instant deadline = Instant.now().plus(PATIENCE);
        while (true) {
            Request read = Request.get(ORDERS, "/orders/{}", order.id()).waiting(5);
            var now = new Order(client.call(read).ok());
            if (condition.test(now)) {
                return now;
            }
            if (Instant.now().isAfter(deadline)) {
                throw new CallFailure("After " + PATIENCE.toMinutes() + " minutes the order is still " + now.json());
            }
            LockSupport.parkNanos(PAUSE.toNanos());
        }
    }

    public Order order(String id) {
        return new Order(client.call(Request.get(ORDERS, "/orders/{}", id)).ok());
    }

    public Order cancel(Order order) {
        return new Order(client.call(cancellation(order)).ok());
    }

    public JsonNode payment(Order order) {
        return client.call(Request.get(PAYMENTS, "/payments/{}", order.id())).ok();
    }

    public static Request adjustment(String sku, long delta) {
        return Request.post(INVENTORY, "/stock/{}/adjustments", sku)
                .json(Json.object().put("delta", delta).put("reason", delta > 0 ? "delivery" : "write-off"));
    }

    public static Request depositOf(String customerId, long amount) {
        return Request.post(PAYMENTS, "/wallets/{}/deposits", customerId).json(money(amount));
    }

    public static Request withdrawalOf(String customerId, long amount) {
        return Request.post(PAYMENTS, "/wallets/{}/withdrawals", customerId).json(money(amount));
    }

    public static Request transferOf(String from, String to, long amount) {
        return Request.post(PAYMENTS, "/transfers")
                .json(money(amount).put("from", from).put("to", to));
    }

    public static Request cancellation(Order order) {
        return Request.post(ORDERS, "/orders/{}/cancel", order.id()).without(Request.IDEMPOTENCY_KEY);
    }

    private static ObjectNode money(long amount) {
        return Json.object().put("currency", Basket.CURRENCY).put("amount", amount);
    }
}
