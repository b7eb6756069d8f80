package dev.checkstand.e2e;

import static dev.checkstand.e2e.harness.TestShop.atOnce;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.checkstand.client.Basket;
import dev.checkstand.client.Order;
import dev.checkstand.client.Reply;
import dev.checkstand.client.Shop;
import dev.checkstand.client.Stock;
import dev.checkstand.e2e.harness.EndToEnd;
import dev.checkstand.e2e.harness.TestShop;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Many callers want the same thing at the same moment, through both replicas. */
@EndToEnd
class RushIT {
    private final TestShop shop;

    RushIT(TestShop shop) {
        this.shop = shop;
    }

    @Test
    void twoHundredBuyersGetTenUnitsBetweenThem() {
        String ticket = shop.skuWith(10);
        List<String> buyers = atOnce(200, n -> shop.customerWith(100));

        List<Order> orders = atOnce(200, n -> shop.buy(Basket.of(buyers.get(n)).with(1, ticket, 100)));

        assertThat(outcomes(orders)).isEqualTo(Map.of("CONFIRMED", 10L, "REJECTED OUT_OF_STOCK", 190L));
        shop.expectStock(ticket, 10, 10);
        for (int n = 0; n < 200; n++) {
            shop.expectBalance(buyers.get(n), orders.get(n).status().equals("CONFIRMED") ? 0 : 100);
        }
    }

    @Test
    void onlyOneOfTwoWithdrawalsOf800From1000Succeeds() {
        for (int round = 0; round < 20; round++) {
            String ada = shop.customerWith(1_000);

            List<Reply> replies = atOnce(2, n -> shop.sendTo(n, Shop.withdrawalOf(ada, 800)));

            assertThat(replies).filteredOn(Reply::isSuccess).hasSize(1);
            assertThat(replies).extracting(Reply::status).contains(409);
            assertThat(shop.balance(ada)).isEqualTo(200);
        }
    }

    @Test
    void aWalletPaysForNoMoreOrdersThanItCan() {
        String mug = shop.skuWith(40);
        String ada = shop.customerWith(1_050);

        List<Order> orders = atOnce(40, n -> shop.buy(Basket.of(ada).with(1, mug, 100)));

        assertThat(outcomes(orders)).isEqualTo(Map.of("CONFIRMED", 10L, "REJECTED INSUFFICIENT_FUNDS", 30L));
        shop.expectBalance(ada, 50);
        shop.expectStock(mug, 40, 10);
    }

    @Test
    void basketsInOppositeOrderNeitherDeadlockNorHoldHalf() {
        String a = shop.skuWith(60);
        String b = shop.skuWith(50);
        Basket empty = Basket.of(shop.customerWith(10_000));
        List<Basket> baskets = List.of(
                empty.with(1, a, 10).with(1, b, 10), empty.with(1, b, 10).with(1, a, 10));

        List<Order> orders = atOnce(100, n -> shop.buy(baskets.get(n % 2)));

        assertThat(outcomes(orders)).isEqualTo(Map.of("CONFIRMED", 50L, "REJECTED OUT_OF_STOCK", 50L));
        shop.expectStock(a, 60, 50);
        shop.expectStock(b, 50, 50);
    }

    @Test
    void transfersInOppositeDirectionsAllSucceed() {
        String ada = shop.customerWith(1_000);
        String bob = shop.customerWith(1_000);

        List<Reply> replies = atOnce(
                40,
                n -> shop.sendTo(n / 2, n % 2 == 0 ? Shop.transferOf(ada, bob, 30) : Shop.transferOf(bob, ada, 10)));

        assertThat(replies).allMatch(Reply::isSuccess);
        assertThat(shop.balance(ada)).isEqualTo(600);
        assertThat(shop.balance(bob)).isEqualTo(1_400);
    }

    @Test
    void ordersThatAreCancelledInMidFlightLeaveNothingHeldOrCharged() {
        String mug = shop.skuWith(50);
        String ada = shop.customerWith(5_000);

        List<Order> orders =
                atOnce(50, n -> shop.cancel(shop.place(Basket.of(ada).with(1, mug, 100))));

        assertThat(outcomes(orders)).isEqualTo(Map.of("CANCELLED REQUESTED", 50L));
        orders.forEach(shop::awaitCompensation);
        assertThat(shop.stock(mug)).isEqualTo(new Stock(50, 0, 50));
        assertThat(shop.balance(ada)).isEqualTo(5_000);
    }

    private static Map<String, Long> outcomes(List<Order> orders) {
        return orders.stream().collect(groupingBy(Order::outcome, counting()));
    }
}
