package dev.checkstand.e2e.warehouse;

import static dev.checkstand.client.Service.INVENTORY;
import static dev.checkstand.e2e.harness.TestShop.atOnce;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.checkstand.client.Basket;
import dev.checkstand.client.Order;
import dev.checkstand.client.Request;
import dev.checkstand.e2e.harness.EndToEnd;
import dev.checkstand.e2e.harness.Outage;
import dev.checkstand.e2e.harness.TestShop;
import dev.checkstand.e2e.harness.TestStack;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

@EndToEnd
class MovementsIT {
    private static final int ORDERS = 250;

    /** Orders that pile up are held in one transaction, whose movements are stored in runs that pages must cut. */
    @Test
    void aRushIsListedMovementByMovementInBothDirections(TestStack stack, TestShop shop) {
        String sku = shop.skuWith(10_000);
        String customer = shop.customerWith(1_000_000);
        List<Order> orders;
        try (Outage outage = stack.outageOf(INVENTORY)) {
            orders = atOnce(ORDERS, n -> shop.place(Basket.of(customer).with(1 + n % 7, sku, 1)));
        }
        orders.forEach(shop::settled);

        List<JsonNode> oldestFirst = movements(shop, sku, false);
        List<JsonNode> reversed = new ArrayList<>(movements(shop, sku, true));
        Collections.reverse(reversed);

        assertThat(oldestFirst).isEqualTo(reversed);
        assertThat(oldestFirst.stream().map(movement -> movement.get("number").asInt()))
                .containsExactlyElementsOf(
                        IntStream.rangeClosed(1, ORDERS + 1).boxed().toList());
        Map<String, Integer> held = oldestFirst.stream()
                .skip(1)
                .collect(Collectors.toMap(
                        movement -> movement.get("orderId").asText(),
                        movement -> movement.get("reservedDelta").asInt()));
        assertThat(held)
                .isEqualTo(IntStream.range(0, ORDERS)
                        .boxed()
                        .collect(Collectors.toMap(n -> orders.get(n).id(), n -> 1 + n % 7)));
    }

    private static List<JsonNode> movements(TestShop shop, String sku, boolean newestFirst) {
        return shop.client()
                .items(Request.get(INVENTORY, "/stock/{}/movements", sku)
                        .where("newestFirst", newestFirst)
                        .where("limit", 33))
                .toList();
    }
}
