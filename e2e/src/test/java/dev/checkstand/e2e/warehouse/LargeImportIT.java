package dev.checkstand.e2e.warehouse;

import static dev.checkstand.e2e.warehouse.Sheets.importOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.checkstand.client.Basket;
import dev.checkstand.client.Request;
import dev.checkstand.e2e.harness.EndToEnd;
import dev.checkstand.e2e.harness.OwnStack;
import dev.checkstand.e2e.harness.TestShop;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Prints times, and judges only the outcome. */
@EndToEnd
@OwnStack
@EnabledIfSystemProperty(named = "checkstand.soak", matches = "true")
class LargeImportIT {
    private static final int ROWS = 100_000;

    @Test
    void ordersSettleWhileEverySkuIsRecounted(TestShop shop) {
        shop.addStock("elsewhere", 100_000);
        shop.buy(oneOf("elsewhere"));
        importWhileBuying(shop, "new SKUs", 10_000, n -> oneOf("elsewhere"));
        shop.buy(oneOf("SKU-0"));
        importWhileBuying(shop, "recount, selling one SKU of it", 20_000, n -> oneOf("SKU-0"));
        importWhileBuying(
                shop,
                "recount, selling any SKU of it",
                30_000,
                n -> oneOf("SKU-0").with(1, "SKU-" + (n * 7_919 % ROWS), 0));
        shop.expectStock("SKU-99999", 30_000, 0);
    }

    private static void importWhileBuying(TestShop shop, String scene, long onHand, IntFunction<Basket> basket) {
        Request file = importOf(Sheets.many("SKU", ROWS, onHand));
        long start = System.nanoTime();
        var importing = CompletableFuture.supplyAsync(() -> shop.call(file).ok());
        int orders = 0;
        long slowest = 0;
        while (!importing.isDone()) {
            long placed = System.nanoTime();
            assertThat(shop.buy(basket.apply(orders++)).status()).isEqualTo("CONFIRMED");
            slowest = Math.max(slowest, System.nanoTime() - placed);
        }
        System.out.printf(
                "%s: %.1f s, %d orders, the slowest in %.1f s%n",
                scene, (System.nanoTime() - start) / 1e9, orders, slowest / 1e9);
        assertThat(importing.join().get("unchanged").asInt()).isZero();
        assertThat(shop.call(file).ok().get("unchanged").asInt()).isEqualTo(ROWS);
    }

    private static Basket oneOf(String sku) {
        return Basket.of("ada").with(1, sku, 0);
    }
}
