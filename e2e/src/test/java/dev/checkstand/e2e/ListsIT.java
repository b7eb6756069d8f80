package dev.checkstand.e2e;

import static dev.checkstand.client.Service.INVENTORY;
import static dev.checkstand.client.Service.ORDERS;
import static dev.checkstand.client.Service.PAYMENTS;
import static dev.checkstand.e2e.harness.TestShop.atOnce;
import static dev.checkstand.e2e.harness.TestShop.unique;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.checkstand.client.Basket;
import dev.checkstand.client.Order;
import dev.checkstand.client.Request;
import dev.checkstand.e2e.harness.EndToEnd;
import dev.checkstand.e2e.harness.TestShop;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@EndToEnd
class ListsIT {
    private static final Request ALL_ORDERS = Request.get(ORDERS, "/orders");

    private final TestShop shop;

    ListsIT(TestShop shop) {
        this.shop = shop;
    }

    @Test
    void pagesCoverEachOrderOnce() {
        String ada = shop.customerWith(1_000);
        Basket basket = Basket.of(ada).with(1, shop.skuWith(6), 10);
        List<String> placed = atOnce(6, n -> shop.buy(basket).id());
        Request list = ALL_ORDERS.where("customerId", ada).where("limit", 3);

        JsonNode first = shop.sendTo(0, list).ok();
        JsonNode last =
                shop.sendTo(1, list.where("after", first.get("next").asText())).ok();

        assertThat(first.get("items")).hasSize(3);
        assertThat(last.required("next").isNull()).isTrue();
        assertThat(ids(list)).containsExactlyInAnyOrderElementsOf(placed);
    }

    @Test
    void filtersNarrowTheOrdersTogether() {
        String ada = shop.customerWith(1_000);
        String reference = unique("invoice & 1");
        Basket basket = Basket.of(ada).with(1, shop.skuWith(1), 10);
        Order confirmed = shop.buy(basket.referenced(reference));
        Order rejected = shop.buy(basket);
        Request hers = ALL_ORDERS.where("customerId", ada);

        assertThat(ids(hers.where("status", "CONFIRMED"))).containsExactly(confirmed.id());
        assertThat(ids(hers.where("status", "REJECTED"))).containsExactly(rejected.id());
        assertThat(ids(ALL_ORDERS.where("reference", reference))).containsExactly(confirmed.id());
        assertThat(ids(hers.where("reference", reference).where("status", "REJECTED")))
                .isEmpty();
    }

    @Test
    void pagesCoverEachSkuOnceWhateverItsName() {
        List<String> skus =
                Stream.of("a b", "a+b", "a&b=", "é", "Z").map(TestShop::unique).toList();
        skus.forEach(sku -> shop.addStock(sku, 1));

        Stream<JsonNode> listed =
                shop.client().items(Request.get(INVENTORY, "/stock").where("limit", 1));

        assertThat(listed.map(level -> level.get("sku").asText()))
                .containsAll(skus)
                .doesNotHaveDuplicates();
    }

    @Test
    void paymentsAreListed() {
        Order order = shop.buy(Basket.of(shop.customerWith(10)).with(1, shop.skuWith(1), 10));

        Stream<JsonNode> listed =
                shop.client().items(Request.get(PAYMENTS, "/payments").where("limit", 50));

        assertThat(listed.map(payment -> payment.get("orderId").asText()))
                .contains(order.id())
                .doesNotHaveDuplicates();
    }

    private List<String> ids(Request list) {
        return shop.client().items(list).map(order -> order.get("id").asText()).toList();
    }
}
