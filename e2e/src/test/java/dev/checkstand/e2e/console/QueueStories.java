package dev.checkstand.e2e.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.checkstand.client.Service.INVENTORY;
import static dev.checkstand.client.Service.ORDERS;
import static dev.checkstand.client.Service.PAYMENTS;
import static dev.checkstand.e2e.harness.TestShop.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.sun.net.httpserver.HttpServer;
import dev.checkstand.client.Basket;
import dev.checkstand.client.Client;
import dev.checkstand.client.Json;
import dev.checkstand.client.Order;
import dev.checkstand.client.Request;
import dev.checkstand.e2e.harness.TestShop;
import dev.checkstand.e2e.harness.TestStack;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** Putting right what waits for a person. */
record QueueStories(TestStack stack, TestShop shop, Screen screen) {
    void resolveAReviewByKeyboard() {
        Order order = shop.await(byCard("pm_sandbox_dark"), now -> now.status().equals("NEEDS_REVIEW"));
        screen.open("/orders/" + order.id());
        screen.expect("#paid", "Unknown");
        screen.look("order-in-review");
        screen.open("/");
        screen.page().getByText("Payments to review").click();
        screen.expect(
                "#review-" + order.id(),
                shop.payment(order).required("reference").asText());
        screen.expect("#review-" + order.id(), "Unknown: ");
        screen.look("reviews");

        screen.button("Resolve").press("Enter");
        List.of("Space", "Tab").forEach(screen.page().keyboard()::press);
        screen.page().keyboard().type("Charged, says the dashboard");
        screen.look("resolve-dialog");
        screen.page().keyboard().press("Enter");

        screen.expect("#status", "Confirmed");
        screen.expect("#timeline", "Resolved as paid");
        screen.expect("On the word of local-operator");
        screen.expect("#provider", "Charged, says the dashboard");
        screen.look("order-resolved");
        assertThat(shop.payment(order).at("/verdict/signature/actor").asText()).isEqualTo("local-operator");
        atTheProvider(order, "light");
    }

    void retryAFailedRefund() {
        Order order = shop.await(byCard("pm_card_visa"), now -> now.status().equals("CONFIRMED"));
        shop.await(shop.cancel(order), now -> now.refunded() > 0);
        atTheProvider(order, "refund/fail");
        shop.await(order, now -> now.refunded() == 0);

        screen.open("/queues/refunds");
        screen.expect("A refund of £45.00 failed");
        screen.look("refunds");
        screen.press("Resolve");
        screen.field("Try the refund again").check();
        screen.press("Record the decision");
        screen.expect("#paid", "Refunded");
        screen.look("order-refunded-again");
        shop.await(order, now -> now.refunded() == 4500);
    }

    void replayDeadLetters() throws SQLException {
        String sku = shop.skuWith(5);
        Basket basket = Basket.of(shop.customerWith(200)).with(1, sku, 100);
        alterReservations("ADD CONSTRAINT jinx CHECK (strpos(items, '%s') = 0) NOT VALID".formatted(sku));
        List<Order> orders = List.of(shop.place(basket), shop.place(basket));
        eventually(() -> assertThat(
                        deadLetters().map(letter -> letter.path("key").asText()))
                .containsAll(orders.stream().map(Order::id).toList()));

        screen.open("/orders/" + orders.get(0).id());
        screen.expect("of this order could not be handled");
        screen.page().getByText("dead letters").click();
        screen.expect("form.card", "jinx");
        Locator replay = screen.page().getByText("Replay all");
        replay.click();
        screen.expect("failed again");
        screen.look("dead-letters");
        screen.page().locator("td a[href*=dead-letters]").first().click();
        screen.expect("Headers");
        screen.look("dead-letter");

        alterReservations("DROP CONSTRAINT jinx");
        // A reminder that was on its way can be parked after the page was drawn.
        eventually(() -> {
            screen.open("/queues/dead-letters");
            screen.page().locator("form.card button").click();
            screen.expect("Replayed ");
            assertThat(deadLetters()).isEmpty();
        });
        orders.forEach(order -> assertThat(shop.settled(order).status()).isEqualTo("CONFIRMED"));
        shop.expectStock(sku, 5, 2);
    }

    void redeliverAWebhook() throws IOException {
        var answer = new AtomicInteger(410);
        var endpoint = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        endpoint.createContext("/", exchange -> {
            exchange.sendResponseHeaders(answer.get(), -1);
            exchange.close();
        });
        endpoint.start();
        try {
            String url = "http://127.0.0.1:" + endpoint.getAddress().getPort() + "/hooks";
            shop.call(Request.post(ORDERS, "/webhooks").json(Json.object().put("url", url)))
                    .ok();
            // Each replica learns of a new endpoint in its own time.
            eventually(() -> {
                shop.buy(Basket.of("bob").with(1, "TEAPOT", 3000));
                assertThat(deliveries("FAILED")).isNotEmpty();
            });
            screen.open("/queues/webhooks");
            screen.expect("HTTP 410");
            screen.look("webhooks");
            String id = screen.page()
                    .locator("[type=checkbox]")
                    .first()
                    .getAttribute("name")
                    .replace("delivery-", "");
            answer.set(204);
            screen.press("Send the ticked ones again");
            screen.expect("Sending ");
            eventually(() -> assertThat(deliveries("DELIVERED")).contains(id));
        } finally {
            shop.client()
                    .items(Request.get(ORDERS, "/webhooks"))
                    .forEach(registered -> shop.call(new Request(
                            ORDERS,
                            "DELETE",
                            "/webhooks/" + registered.path("id").asText(),
                            Map.of(),
                            "")));
            endpoint.stop(0);
        }
    }

    private Stream<String> deliveries(String status) {
        return shop.client()
                .items(Request.get(ORDERS, "/webhooks/deliveries").where("status", status))
                .map(delivery -> delivery.path("id").asText());
    }

    private Stream<JsonNode> deadLetters() {
        return shop.client().items(Request.get(INVENTORY, "/admin/dead-letters"));
    }

    private void alterReservations(String change) throws SQLException {
        try (Connection database = stack.database(INVENTORY);
                Statement sql = database.createStatement()) {
            sql.execute("ALTER TABLE reservations " + change);
        }
    }

    private Order byCard(String method) {
        return shop.place(Basket.ofAGuest().with(1, shop.skuWith(1), 4500).paidByCard(method));
    }

    private void atTheProvider(Order order, String action) {
        new Client(Map.of(PAYMENTS, List.of(stack.file().sandbox())), null)
                .call(Request.post(PAYMENTS, "/sandbox/orders/{}/" + action, order.id()))
                .ok();
    }
}
