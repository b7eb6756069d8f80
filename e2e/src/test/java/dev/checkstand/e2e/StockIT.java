package dev.checkstand.e2e;

import static dev.checkstand.client.Service.INVENTORY;
import static dev.checkstand.e2e.harness.Problems.expectProblem;
import static dev.checkstand.e2e.harness.TestShop.atOnce;
import static dev.checkstand.e2e.harness.TestShop.unique;
import static org.assertj.core.api.Assertions.assertThat;

import dev.checkstand.client.Basket;
import dev.checkstand.client.Json;
import dev.checkstand.client.Reply;
import dev.checkstand.client.Request;
import dev.checkstand.client.Shop;
import dev.checkstand.e2e.harness.EndToEnd;
import dev.checkstand.e2e.harness.TestShop;
import java.util.List;
import org.junit.jupiter.api.Test;

@EndToEnd
class StockIT {
    private final TestShop shop;

    StockIT(TestShop shop) {
        this.shop = shop;
    }

    @Test
    void aRecountNeedsTheCurrentETag() {
        String mug = shop.skuWith(10);
        String stale = etag(mug);
        shop.addStock(mug, 1);

        expectProblem(shop.send(recount(mug, 7)), 428, "If-Match");
        expectProblem(shop.send(recount(mug, 7).with("If-Match", stale)), 412);
        shop.expectStock(mug, 11, 0);

        shop.send(recount(mug, 7).with("If-Match", etag(mug))).ok();
        shop.expectStock(mug, 7, 0);
    }

    @Test
    void aRecountCreatesANewSkuWithoutAnETag() {
        String mug = unique("mug");

        shop.send(recount(mug, 4)).ok();

        shop.expectStock(mug, 4, 0);
    }

    @Test
    void aSaleDoesNotSpoilARecount() {
        String mug = shop.skuWith(10);
        String beforeTheSale = etag(mug);
        shop.buy(Basket.of(shop.customerWith(100)).with(3, mug, 10));

        shop.send(recount(mug, 9).with("If-Match", beforeTheSale)).ok();

        shop.expectStock(mug, 9, 3);
    }

    @Test
    void ofTwoRecountsFromOneReadingOnlyOneWins() {
        String mug = shop.skuWith(10);
        String reading = etag(mug);

        List<Reply> replies = atOnce(2, n -> shop.sendTo(n, recount(mug, 20 + n).with("If-Match", reading)));

        assertThat(replies).extracting(Reply::status).containsExactlyInAnyOrder(200, 412);
        shop.expectStock(mug, replies.get(0).isSuccess() ? 20 : 21, 0);
    }

    @Test
    void soldUnitsAreWrittenOffOnlyOnPurpose() {
        String mug = shop.skuWith(10);
        shop.buy(Basket.of(shop.customerWith(100)).with(8, mug, 10));

        expectProblem(shop.send(Shop.adjustment(mug, -3)), 409);
        shop.expectStock(mug, 10, 8);

        shop.send(Shop.adjustment(mug, -3)
                        .json(Json.object()
                                .put("delta", -3)
                                .put("reason", "flood")
                                .put("allowShortfall", true)))
                .ok();
        shop.expectStock(mug, 7, 8);
    }

    private String etag(String sku) {
        return shop.call(Request.get(INVENTORY, "/stock/{}", sku)).header("ETag");
    }

    private static Request recount(String sku, long onHand) {
        return Request.put(INVENTORY, "/stock/{}", sku).json(Json.object().put("onHand", onHand));
    }
}
