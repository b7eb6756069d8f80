package dev.checkstand.e2e.warehouse;

import static dev.checkstand.client.Service.INVENTORY;
import static dev.checkstand.client.Service.ORDERS;
import static dev.checkstand.e2e.harness.Problems.expectProblem;
import static dev.checkstand.e2e.harness.TestShop.unique;
import static dev.checkstand.e2e.warehouse.Sheets.importOf;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.checkstand.client.Basket;
import dev.checkstand.client.Order;
import dev.checkstand.client.Request;
import dev.checkstand.e2e.harness.EndToEnd;
import dev.checkstand.e2e.harness.TestShop;
import java.util.List;
import org.junit.jupiter.api.Test;

@EndToEnd
class ShortfallIT {
    private final TestShop shop;
    private final String vase;

    ShortfallIT(TestShop shop) {
        this.shop = shop;
        vase = shop.skuWith(10);
    }

    @Test
    void damageThatEatsIntoHoldsNamesTheNewestOrdersUntilItIsMadeGood() {
        Order first = buy(3);
        Order second = buy(3);
        Order third = buy(3);
        shop.call(Request.post(ORDERS, "/orders/{}/shipments", third.id()).json("""
                {"lines": [{"line": 1, "quantity": 1}]}"""))
                .ok();
        shop.expectStock(vase, 9, 8);
        expectProblem(shop.call(TestShop.adjustment(vase, -4)), 409, "allowShortfall");

        Request damage = Request.post(INVENTORY, "/stock/{}/adjustments", vase).json("""
                {"delta": -4, "reason": "dropped", "allowShortfall": true}""");
        JsonNode answer = shop.call(damage).ok();

        assertThat(affected(answer)).containsExactly(third.id() + " lacks 2 of 2", second.id() + " lacks 1 of 3");
        assertThat(read()).isEqualTo(answer);
        assertThat(buy(1).outcome()).isEqualTo("REJECTED OUT_OF_STOCK");

        shop.cancel(first);
        shop.expectStock(vase, 5, 5);
        assertThat(read().has("affectedOrders")).isFalse();
        assertThat(shop.call(damage).ok()).isEqualTo(answer);
    }

    @Test
    void anImportOrARecountCanRecordOneToo() {
        Order order = buy(4);

        JsonNode report = shop.call(importOf("sku,on_hand\n%s,1\n%s,3\n".formatted(unique("new"), vase))
                        .where("allowShortfall", true))
                .ok();
        assertThat(report.get("shortfalls").asInt()).isEqualTo(1);
        assertThat(report.at("/changes/0/sku").asText()).isEqualTo(vase);
        assertThat(affected(read())).containsExactly(order.id() + " lacks 1 of 4");

        Request recount =
                Request.put(INVENTORY, "/stock/{}", vase).with("If-Match", "*").json("""
                {"onHand": 0, "allowShortfall": true}""");
        assertThat(affected(shop.call(recount).ok())).containsExactly(order.id() + " lacks 4 of 4");
        shop.cancel(order);
        shop.expectStock(vase, 0, 0);
    }

    @Test
    void missingUnitsThatShipAllTheSameLeaveACountBelowZeroThatARecountMends() {
        Order shipped = buy(4);
        Order waiting = buy(2);
        shop.call(importOf("sku,on_hand\n" + vase + ",1").where("allowShortfall", true))
                .ok();
        shop.call(Request.post(ORDERS, "/orders/{}/shipments", shipped.id()).json("{}"))
                .ok();
        shop.expectStock(vase, -3, 2);

        assertThat(affected(read())).containsExactly(waiting.id() + " lacks 2 of 2");
        String row = "sku,on_hand,expected_on_hand\n" + vase + ",%d,-3";
        assertThat(shop.call(importOf(row.formatted(-3))).ok().get("unchanged").asInt())
                .isEqualTo(1);
        expectProblem(shop.call(importOf(row.formatted(-1))), 409, "Row 2", "0 or more");
        shop.call(importOf(row.formatted(2))).ok();
        shop.expectStock(vase, 2, 2);
    }

    private Order buy(long units) {
        return shop.buy(Basket.of(unique("ada")).with(units, vase, 0));
    }

    private JsonNode read() {
        return shop.call(Request.get(INVENTORY, "/stock/{}", vase)).ok();
    }

    private static List<String> affected(JsonNode stock) {
        assertThat(stock.required("affectedOrdersComplete").asBoolean()).isTrue();
        return stock.required("affectedOrders")
                .valueStream()
                .map(order ->
                        order.get("orderId").asText() + " lacks " + order.get("missing") + " of " + order.get("held"))
                .toList();
    }
}
