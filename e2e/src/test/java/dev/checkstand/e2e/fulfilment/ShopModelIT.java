package dev.checkstand.e2e.fulfilment;

import static dev.checkstand.client.Service.INVENTORY;
import static dev.checkstand.e2e.fulfilment.ShopModel.PRICE;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.checkstand.client.Json;
import dev.checkstand.client.Order;
import dev.checkstand.client.Reply;
import dev.checkstand.client.Request;
import dev.checkstand.e2e.fulfilment.Buyer.Pays;
import dev.checkstand.e2e.fulfilment.ShopModel.Line;
import dev.checkstand.e2e.fulfilment.ShopModel.Sale;
import dev.checkstand.e2e.harness.EndToEnd;
import dev.checkstand.e2e.harness.TestShop;
import dev.checkstand.e2e.harness.TestStack;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Whatever is asked, in whatever order, the three services allow what {@link ShopModel} allows and end where it ends.
 * Amendments follow each other without waiting for inventory or payments. A plain seeded generator draws them, because
 * jqwik's engine could not share the stack.
 */
@EndToEnd
class ShopModelIT {
    private static final int STEPS = 80;

    private final TestStack stack;
    private final TestShop shop;
    private final List<String> skus;
    private final ShopModel model = new ShopModel(12, 12);
    private final List<Order> orders = new ArrayList<>();
    private final Set<Order> unsettled = new HashSet<>();
    private final List<Reply> story = new ArrayList<>();

    ShopModelIT(TestStack stack, TestShop shop) {
        this.stack = stack;
        this.shop = shop;
        skus = List.of(shop.skuWith(12), shop.skuWith(12));
    }

    static LongStream seeds() {
        return LongStream.rangeClosed(1, Boolean.getBoolean("checkstand.soak") ? 100 : 3);
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void theServicesAgreeWithTheModel(long seed) {
        var random = new Random(seed);
        var buyer = new Buyer(stack, seed % 2 == 0 ? Pays.BY_CARD : Pays.BY_WALLET);

        for (int step = 0; step < STEPS; step++) {
            int draw = orders.isEmpty() ? 0 : random.nextInt(20);
            if (draw < 3) {
                expectStock(buyer);
                order(buyer, random);
            } else if (draw < 6) {
                expectStock(buyer);
                correctStock(random);
            } else if (draw < 8 && !story.isEmpty()) {
                replay(story.get(random.nextInt(story.size())));
            } else {
                amend(random);
            }
        }

        expectStock(buyer);
        for (int n = 0; n < orders.size(); n++) {
            expectOrder(buyer.atRest(orders.get(n)), model.sales.get(n));
        }
        buyer.expectSpent(model.takings());
    }

    private void order(Buyer buyer, Random random) {
        var first = new Line(random.nextInt(2), random.nextInt(1, 5));
        var second = new Line(random.nextInt(2), random.nextInt(1, 3));
        Order order = buyer.order(basket -> basket.with(first.quantity, skus.get(first.sku), PRICE)
                .with(second.quantity, skus.get(second.sku), PRICE));
        boolean sold = model.sell(List.of(first, second));
        assertThat(order.outcome()).as("after %s", story).isEqualTo(sold ? "CONFIRMED" : "REJECTED OUT_OF_STOCK");
        if (sold) {
            orders.add(order);
        }
    }

    private void correctStock(Random random) {
        int sku = random.nextInt(2);
        long units = random.nextInt(20);
        boolean shortfall = random.nextBoolean();
        var body = Json.object().put("allowShortfall", shortfall);
        Request request = switch (random.nextInt(3)) {
            case 0 ->
                Request.post(INVENTORY, "/stock/{}/adjustments", skus.get(sku))
                        .json(body.put("delta", units - model.onHand[sku]));
            case 1 ->
                Request.put(INVENTORY, "/stock/{}", skus.get(sku))
                        .with("If-Match", "*")
                        .json(body.put("onHand", units));
            default ->
                new Request(
                                INVENTORY,
                                "POST",
                                "/stock/imports",
                                Map.of("Content-Type", "text/csv"),
                                "sku,on_hand\n" + skus.get(sku) + "," + units)
                        .where("allowShortfall", shortfall);
        };
        expect(model.recount(sku, units, shortfall), request);
    }

    private void amend(Random random) {
        int n = random.nextInt(Math.max(0, orders.size() - 3), orders.size());
        Order order = orders.get(n);
        unsettled.add(order);
        Sale sale = model.sales.get(n);
        int number = random.nextInt(1, 3);
        Line line = sale.lines.get(number - 1);
        long units = random.nextInt(1, 3);
        long money = 50L * random.nextInt(4);
        boolean restock = random.nextBoolean();
        switch (random.nextInt(12)) {
            case 0, 1, 2 -> expect(sale.ship(line, units), Amend.ship(order, number, units));
            case 3 -> expect(sale.shipAll(), Amend.shipAll(order));
            case 4, 5 -> expect(sale.giveUp(line, units, money), Amend.giveUp(order, number, units, money));
            case 6, 7, 8 ->
                expect(
                        sale.takeBack(line, units, restock, money),
                        Amend.takeBack(order, number, units, restock, money));
            case 9, 10 -> expect(sale.refund(money + 50), Amend.refund(order, money + 50));
            default -> expect(sale.cancel(), TestShop.cancellation(order));
        }
    }

    private void expect(boolean allowed, Request request) {
        Reply reply = shop.call(request);
        story.add(reply);
        assertThat(reply.isSuccess() ? "done" : String.valueOf(reply.status()))
                .as("%s, the last of %s", request.body(), story)
                .isEqualTo(allowed ? "done" : "409");
    }

    private void replay(Reply earlier) {
        if (earlier.request().headers().containsKey(Request.IDEMPOTENCY_KEY)) {
            assertThat(shop.call(earlier.request()).json()).isEqualTo(earlier.json());
        }
    }

    private void expectStock(Buyer buyer) {
        unsettled.forEach(buyer::atRest);
        unsettled.clear();
        for (int sku = 0; sku < skus.size(); sku++) {
            JsonNode stock = shop.call(Request.get(INVENTORY, "/stock/{}", skus.get(sku)))
                    .ok();
            long missing = stock.path("affectedOrders")
                    .valueStream()
                    .mapToLong(order -> order.get("missing").asLong())
                    .sum();
            assertThat(List.of(
                            stock.get("onHand").asLong(), stock.get("reserved").asLong(), missing))
                    .as("%s after %s", stock, story)
                    .containsExactly(
                            model.onHand[sku],
                            model.reserved(sku),
                            Math.max(0, model.reserved(sku) - Math.max(0, model.onHand[sku])));
        }
    }

    private static void expectOrder(Order order, Sale sale) {
        assertThat(order.status()).isEqualTo(sale.status());
        assertThat(order.paid() - order.refunded()).isEqualTo(sale.kept);
        for (int n = 0; n < sale.lines.size(); n++) {
            JsonNode shown = order.json().get("lines").get(n);
            Line line = sale.lines.get(n);
            assertThat(List.of("shipped", "cancelled", "returned"))
                    .map(figure -> shown.required(figure).asLong())
                    .containsExactly(line.shipped, line.cancelled, line.returned);
        }
    }
}
