package dev.checkstand.e2e;

import static dev.checkstand.e2e.harness.TestShop.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.checkstand.client.Basket;
import dev.checkstand.client.Client;
import dev.checkstand.client.Json;
import dev.checkstand.client.Order;
import dev.checkstand.client.Reply;
import dev.checkstand.client.Request;
import dev.checkstand.client.Service;
import dev.checkstand.e2e.harness.TestShop;
import dev.checkstand.e2e.harness.TestStack;
import java.util.List;
import java.util.Map;

/** A shop that sells one thing for cards, and can see and bend what happens on Stripe's side. */
final class CardShop {
    static final long PRICE = 1_000;

    private final TestShop shop;
    private final Client sandbox;
    private final String sku;

    CardShop(TestStack stack) {
        shop = stack.shop();
        sandbox = new Client(Map.of(Service.PAYMENTS, List.of(stack.file().sandbox())), null);
        sku = shop.skuWith(10_000);
    }

    Basket basket(String method) {
        return Basket.ofAGuest().with(1, sku, PRICE).paidByCard(method);
    }

    Order place(String method) {
        return shop.place(basket(method));
    }

    Order reach(String method, String outcome) {
        return expect(place(method), outcome);
    }

    Order expect(Order order, String outcome) {
        return shop.await(order, now -> now.outcome().equals(outcome));
    }

    void atStripe(Order order, String action) {
        sandbox.call(Request.post(Service.PAYMENTS, "/sandbox/orders/{}/" + action, order.id()))
                .ok();
    }

    void webhooks(String onOrOff) {
        sandbox.call(Request.post(Service.PAYMENTS, "/sandbox/webhooks/" + onOrOff))
                .ok();
    }

    JsonNode truth(Order order) {
        return sandbox.call(Request.get(Service.PAYMENTS, "/sandbox/orders/{}", order.id()))
                .ok();
    }

    void awaitCall(Order order) {
        eventually(() -> assertThat(truth(order).get("inFlight").asBoolean()).isTrue());
    }

    /** Stripe and the order agree that the card was charged once, and that this much has gone back. */
    void expectChargedOnce(Order order, long refunded) {
        eventually(() -> {
            JsonNode truth = truth(order);
            Order now = shop.order(order.id());
            assertThat(truth.get("charges").asInt()).as("%s", truth).isEqualTo(1);
            assertThat(truth.get("kept").asLong()).as("%s", truth).isEqualTo(PRICE - refunded);
            assertThat(List.of(now.paid(), now.refunded())).containsExactly(PRICE, refunded);
        });
    }

    void expectVoided(Order order) {
        eventually(() -> assertThat(shop.payment(order).get("status").asText()).isEqualTo("VOIDED"));
        assertThat(truth(order).get("charges").asInt()).isZero();
        assertThat(truth(order).get("status").asText()).isIn("canceled", "null");
    }

    void expectConcerns(Order order, String... concerns) {
        eventually(() -> assertThat(shop.client()
                        .items(Request.get(Service.PAYMENTS, "/payments/concerns"))
                        .filter(payment -> payment.get("orderId").asText().equals(order.id()))
                        .flatMap(payment -> payment.get("concerns").valueStream())
                        .map(JsonNode::asText))
                .containsExactly(concerns));
        for (String concern : List.of("DISPUTED", "REFUND_FAILED")) {
            boolean listed = shop.client()
                    .items(Request.get(Service.PAYMENTS, "/payments/concerns").where("concern", concern))
                    .anyMatch(payment -> payment.get("orderId").asText().equals(order.id()));
            assertThat(listed).as(concern).isEqualTo(List.of(concerns).contains(concern));
        }
    }

    /** Whether the audit is told that an operator has given a verdict on the payment. */
    boolean isRuledOn(Order order) {
        return shop.client()
                .items(Request.get(Service.PAYMENTS, "/audit/payments").where("limit", 1_000))
                .filter(payment -> payment.get("orderId").asText().equals(order.id()))
                .anyMatch(payment -> payment.get("ruledOn").asBoolean());
    }

    /** {@code what} is empty for the payment itself, or names one of its refunds. */
    Reply resolve(Order order, String what, String outcome) {
        return shop.call(Request.post(Service.PAYMENTS, "/payments/{}" + what + "/resolution", order.id())
                .json(Json.object().put("outcome", outcome).put("note", "checked the dashboard")));
    }
}
