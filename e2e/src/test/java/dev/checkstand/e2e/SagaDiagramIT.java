package dev.checkstand.e2e;

import static dev.checkstand.e2e.harness.TestShop.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.checkstand.client.Basket;
import dev.checkstand.client.Order;
import dev.checkstand.client.Request;
import dev.checkstand.client.Service;
import dev.checkstand.e2e.harness.EndToEnd;
import dev.checkstand.e2e.harness.TestShop;
import dev.checkstand.e2e.harness.Workbench;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Keeps the diagram in docs/saga.md true. */
@EndToEnd
class SagaDiagramIT {
    private static final Pattern ARROW = Pattern.compile("(\\w+)-\\)\\w+: (\\w+)");

    @Test
    void aPaidAndAnUnpaidOrderTakeTheTwoPathsThatAreDrawn(TestShop shop) throws IOException {
        String page = Files.readString(Workbench.HOME.resolve("docs/saga.md"));
        String[] parts = page.substring(page.indexOf("sequenceDiagram")).split("\\n\\s+(alt|else|end)\\b", -1);
        Basket basket = Basket.of(shop.customerWith(100)).with(1, shop.skuWith(2), 100);

        expectTimeline(shop, shop.buy(basket), parts[0] + parts[1]);
        expectTimeline(shop, shop.buy(basket), parts[0] + parts[2]);
    }

    private static void expectTimeline(TestShop shop, Order order, String diagram) {
        List<String> drawn = ARROW.matcher(diagram)
                .results()
                .map(arrow -> arrow.group(1) + " " + arrow.group(2))
                .distinct()
                .toList();
        eventually(() -> assertThat(shop.client()
                        .items(Request.get(Service.ORDERS, "/orders/{}/history", order.id()))
                        .map(step -> step.required("service").asText() + " "
                                + step.required("event").asText())
                        // A slow machine can make an order repeat itself.
                        .filter(step -> !step.endsWith("OrderRestated")))
                .containsExactlyInAnyOrderElementsOf(drawn));
    }
}
