package dev.checkstand.e2e;

import static dev.checkstand.client.Service.INVENTORY;
import static dev.checkstand.client.Service.ORDERS;
import static dev.checkstand.e2e.harness.Problems.expectProblem;
import static dev.checkstand.e2e.harness.TestShop.atOnce;
import static dev.checkstand.e2e.harness.TestShop.eventually;
import static dev.checkstand.e2e.harness.TestShop.unique;
import static org.assertj.core.api.Assertions.assertThat;

import dev.checkstand.client.Basket;
import dev.checkstand.client.Order;
import dev.checkstand.client.Reply;
import dev.checkstand.client.Request;
import dev.checkstand.client.Shop;
import dev.checkstand.e2e.harness.EndToEnd;
import dev.checkstand.e2e.harness.TestShop;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EndToEnd
class CheckoutIT {
    private final TestShop shop;

    CheckoutIT(TestShop shop) {
        this.shop = shop;
    }

    @Test
    void aConfirmedOrderHoldsItsStockAndIsPaidFor() {
        String mug = shop.skuWith(10);
        String ada = shop.customerWith(5_000);
        Basket basket = Basket.of(ada)
                .with(2, mug, 1_000)
                .with(1, mug, 900)
                .adjustedBy("shipping", 499)
                .adjustedBy("voucher", -100);

        Order order = shop.buy(basket);

        assertThat(order.outcome()).isEqualTo("CONFIRMED");
        assertThat(order.total()).isEqualTo(3_299);
        assertThat(order.paid()).isEqualTo(3_299);
        shop.expectStock(mug, 10, 3);
        shop.expectBalance(ada, 1_701);
    }

    @Test
    void aCallerWhoWaitsGetsTheOutcomeFromEitherReplica() {
        Basket basket = Basket.of(shop.customerWith(1_000)).with(1, shop.skuWith(10), 100);

        List<Reply> replies = atOnce(10, n -> shop.sendTo(n, basket.request().waiting(30)));

        assertThat(replies).allSatisfy(reply -> {
            var order = new Order(reply.ok());
            assertThat(reply.status()).isEqualTo(201);
            assertThat(order.outcome()).isEqualTo("CONFIRMED");
            assertThat(reply.header("Location")).endsWith("/orders/" + order.id());
        });
    }

    @Test
    void aShortLineRejectsTheWholeOrderAndEveryShortLineIsNamed() {
        String plenty = shop.skuWith(10);
        String few = shop.skuWith(1);
        String fewer = shop.skuWith(3);
        String ada = shop.customerWith(5_000);

        Order order = shop.buy(Basket.of(ada)
                .with(1, plenty, 10)
                .with(2, few, 10)
                .with(2, fewer, 10)
                .with(2, fewer, 10));

        assertThat(order.outcome()).isEqualTo("REJECTED OUT_OF_STOCK");
        assertThat(order.json().path("shortages").findValuesAsText("line")).containsExactly("2", "3", "4");
        shop.expectStock(plenty, 10, 0);
        shop.expectBalance(ada, 5_000);
        expectProblem(shop.send(Shop.cancellation(order)), 409);
    }

    @Test
    void aSkuThatWasNeverStockedIsRejected() {
        Order order = shop.buy(Basket.of(shop.customerWith(100)).with(1, unique("teapot"), 10));

        assertThat(order.outcome()).isEqualTo("REJECTED UNKNOWN_SKU");
    }

    @Test
    void tooLittleMoneyFreesTheStockAgain() {
        String mug = shop.skuWith(1);
        String bob = shop.customerWith(999);

        Order order = shop.buy(Basket.of(bob).with(1, mug, 1_000));

        assertThat(order.outcome()).isEqualTo("REJECTED INSUFFICIENT_FUNDS");
        shop.expectStock(mug, 1, 0);
        shop.expectBalance(bob, 999);
    }

    @Test
    void aFreeOrderNeedsNoWallet() {
        String sample = shop.skuWith(1);

        Order order = shop.buy(Basket.of(unique("newcomer")).with(1, sample, 0));

        assertThat(order.outcome()).isEqualTo("CONFIRMED");
        shop.expectStock(sample, 1, 1);
    }

    @Test
    void aLineThatIsNotStockedSkipsInventory() {
        String ada = shop.customerWith(500);
        Basket wrapping = Basket.of(ada)
                .with(1, unique("gift wrap"), 200)
                .change(order -> order.withObject("/lines/0").put("stocked", false));

        assertThat(shop.buy(wrapping).status()).isIn("CONFIRMED", "FULFILLED");
        shop.expectBalance(ada, 300);
    }

    @Test
    void cancellingReturnsTheStockAndTheMoneyOnce() {
        String mug = shop.skuWith(5);
        String ada = shop.customerWith(1_000);
        Order order = shop.buy(Basket.of(ada).with(2, mug, 300));

        List<Order> answers = atOnce(4, n -> shop.cancel(order));

        assertThat(answers).extracting(Order::outcome).containsOnly("CANCELLED REQUESTED");
        assertThat(shop.await(order, now -> now.refunded() > 0).refunded()).isEqualTo(600);
        shop.expectStock(mug, 5, 0);
        shop.expectBalance(ada, 1_000);
        eventually(() -> assertThat(shop.history(order))
                .contains(
                        "OrderPlaced",
                        "StockReserved",
                        "PaymentSucceeded",
                        "OrderConfirmed",
                        "OrderCancelled",
                        "StockReleased",
                        "PaymentRefunded"));
    }

    @Test
    void theLargestOrderSettles() {
        String bead = shop.skuWith(2_000);
        String ada = shop.customerWith(2_000);
        Basket basket = Basket.of(ada)
                .change(order -> IntStream.range(0, 2_000)
                        .forEach(n -> order.withArray("lines")
                                .addObject()
                                .put("sku", bead)
                                .put("quantity", 1)
                                .put("unitPrice", 1)));

        assertThat(shop.buy(basket).outcome()).isEqualTo("CONFIRMED");
        shop.expectStock(bead, 2_000, 2_000);
        shop.expectBalance(ada, 0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "BANK CHARGES",
                "A/B",
                "ключ",
                "50% + VAT",
                "a%2Fb",
                "what?#;x=1",
                "'; DROP TABLE stock; --",
                "{\"a\",b}\\",
                "NULL",
                "🧦",
                " padded "
            })
    void anyTextCanNameASkuOrACustomer(String text) {
        String name = text + unique("") + text;
        shop.addStock(name, 3);
        shop.deposit(name, 100);

        Order order = shop.buy(Basket.of(name).with(2, name, 10));

        assertThat(order.outcome()).isEqualTo("CONFIRMED");
        assertThat(order.json().at("/lines/0/sku").asText()).isEqualTo(name);
        assertThat(shop.call(Request.get(INVENTORY, "/stock/{}", name))
                        .ok()
                        .path("sku")
                        .asText())
                .isEqualTo(name);
        assertThat(shop.client().items(Request.get(ORDERS, "/orders").where("customerId", name)))
                .hasSize(1);
        shop.expectStock(name, 3, 2);
        shop.expectBalance(name, 80);
    }

    @Test
    void skusDifferByCase() {
        String suffix = unique("");
        shop.addStock("mug" + suffix, 1);
        shop.addStock("MUG" + suffix, 2);

        shop.expectStock("mug" + suffix, 1, 0);
        shop.expectStock("MUG" + suffix, 2, 0);
    }
}
