package dev.checkstand.e2e;

import static dev.checkstand.client.Request.IDEMPOTENCY_KEY;
import static dev.checkstand.client.Service.ORDERS;
import static dev.checkstand.e2e.harness.Problems.expectProblem;
import static dev.checkstand.e2e.harness.TestShop.atOnce;
import static dev.checkstand.e2e.harness.TestShop.unique;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.checkstand.client.Basket;
import dev.checkstand.client.Order;
import dev.checkstand.client.Request;
import dev.checkstand.client.Shop;
import dev.checkstand.e2e.harness.EndToEnd;
import dev.checkstand.e2e.harness.TestShop;
import java.util.List;
import org.junit.jupiter.api.Test;

@EndToEnd
class IdempotencyIT {
    private final TestShop shop;

    IdempotencyIT(TestShop shop) {
        this.shop = shop;
    }

    @Test
    void anOrderSentToBothReplicasAtOnceIsPlacedOnce() {
        String mug = shop.skuWith(100);
        String ada = shop.customerWith(10_000);
        for (int round = 0; round < 10; round++) {
            Request request = Basket.of(ada).with(1, mug, 100).request();

            List<Order> answers =
                    atOnce(8, n -> new Order(shop.sendTo(n, request).ok()));

            assertThat(answers)
                    .extracting(Order::id)
                    .containsOnly(answers.get(0).id());
            assertThat(shop.settled(answers.get(0)).outcome()).isEqualTo("CONFIRMED");
        }
        assertThat(shop.client().items(Request.get(ORDERS, "/orders").where("customerId", ada)))
                .hasSize(10);
        shop.expectStock(mug, 100, 10);
        shop.expectBalance(ada, 9_000);
    }

    @Test
    void stockAndMoneyMoveOnceWhenSentToBothReplicasAtOnce() {
        String mug = unique("mug");
        String ada = unique("ada");
        String bob = unique("bob");

        for (Request request : List.of(
                Shop.adjustment(mug, 7),
                Shop.depositOf(ada, 1_000),
                Shop.withdrawalOf(ada, 100),
                Shop.transferOf(ada, bob, 10))) {
            List<JsonNode> answers = atOnce(8, n -> shop.sendTo(n, request).ok());

            assertThat(answers).containsOnly(answers.get(0));
        }
        assertThat(shop.stock(mug).onHand()).isEqualTo(7);
        assertThat(shop.balance(ada)).isEqualTo(890);
        assertThat(shop.balance(bob)).isEqualTo(10);
    }

    @Test
    void spacingFieldOrderAndQuotesAroundTheKeyMakeNoDifference() {
        String key = unique("key");
        Request post = Request.post(ORDERS, "/orders");
        Request tidy = post.with(IDEMPOTENCY_KEY, key).json("""
                {"customerId":"ada","currency":"GBP","metadata":{"a":"1","b":"2"},
                "lines":[{"sku":"x","quantity":1,"unitPrice":5}]}""");
        Request shuffled = post.with(IDEMPOTENCY_KEY, '"' + key + '"').json("""
                { "lines": [ {"unitPrice": 5, "quantity": 1, "sku": "x"} ],
                  "metadata": {"b": "2", "a": "1"}, "currency": "GBP", "customerId": "ada" }""");

        assertThat(shop.sendTo(0, tidy).ok().get("id"))
                .isEqualTo(shop.sendTo(1, shuffled).ok().get("id"));
    }

    @Test
    void aKeyCannotBeUsedForOtherContent() {
        String mug = shop.skuWith(10);
        String ada = shop.customerWith(1_000);

        expectRefusalOfReuse(
                Basket.of(ada).with(1, mug, 100).request(),
                Basket.of(ada).with(2, mug, 100).request());
        expectRefusalOfReuse(Shop.adjustment(mug, 1), Shop.adjustment(mug, 2));
        expectRefusalOfReuse(Shop.adjustment(mug, 1), Shop.adjustment(unique("other"), 1));
        expectRefusalOfReuse(Shop.depositOf(ada, 5), Shop.depositOf(unique("other"), 5));
        expectRefusalOfReuse(Shop.depositOf(ada, 5), Shop.withdrawalOf(ada, 5));

        shop.expectStock(mug, 12, 1);
        shop.expectBalance(ada, 910);
    }

    @Test
    void whatCreatesOrMovesSomethingNeedsAKey() {
        for (Request request : List.of(
                Basket.of("ada").with(1, "mug", 1).request(),
                Shop.adjustment("mug", 1),
                Shop.depositOf("ada", 1),
                Shop.withdrawalOf("ada", 1),
                Shop.transferOf("ada", "bob", 1))) {
            expectProblem(shop.send(request.without(IDEMPOTENCY_KEY)), 400, IDEMPOTENCY_KEY);
        }
    }

    private void expectRefusalOfReuse(Request first, Request second) {
        shop.sendTo(0, first).ok();
        Request reused = second.with(IDEMPOTENCY_KEY, first.headers().get(IDEMPOTENCY_KEY));
        expectProblem(shop.sendTo(1, reused), 422, IDEMPOTENCY_KEY);
    }
}
