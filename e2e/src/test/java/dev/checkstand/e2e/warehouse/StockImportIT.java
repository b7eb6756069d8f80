package dev.checkstand.e2e.warehouse;

import static dev.checkstand.client.Service.INVENTORY;
import static dev.checkstand.e2e.harness.Problems.expectProblem;
import static dev.checkstand.e2e.harness.TestShop.atOnce;
import static dev.checkstand.e2e.harness.TestShop.eventually;
import static dev.checkstand.e2e.harness.TestShop.unique;
import static dev.checkstand.e2e.warehouse.Sheets.importOf;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.checkstand.client.Basket;
import dev.checkstand.client.Json;
import dev.checkstand.client.Reply;
import dev.checkstand.client.Request;
import dev.checkstand.e2e.harness.EndToEnd;
import dev.checkstand.e2e.harness.TestShop;
import dev.checkstand.e2e.harness.TestStack;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

@EndToEnd
class StockImportIT {
    private final TestStack stack;
    private final TestShop shop;

    StockImportIT(TestStack stack, TestShop shop) {
        this.stack = stack;
        this.shop = shop;
    }

    @Test
    void aDryRunShowsWhatTheImportThenDoesOnce() {
        String mug = shop.skuWith(10);
        String cup = shop.skuWith(4);
        String jug = unique("jug");
        Request file = importOf(
                "SKU;On hand;Expected on hand;Bin\r\n%s;7;10;A1\r\n%s;4;;A2\r\n%s;0;;A3\r\n".formatted(mug, cup, jug));
        String report = """
                {"dryRun": %s, "rows": 3, "created": 1, "changed": 1, "unchanged": 1, "shortfalls": 0,
                 "ignoredColumns": ["Bin"], "changesComplete": true, "changes": [
                   {"row": 2, "sku": "%s", "before": 10, "onHand": 7, "reserved": 0, "shortfall": 0},
                   {"row": 4, "sku": "%s", "before": null, "onHand": 0, "reserved": 0, "shortfall": 0}]}
                """;

        assertThat(shop.call(file.where("dryRun", true)).ok()).isEqualTo(Json.parse(report.formatted(true, mug, jug)));
        shop.expectStock(mug, 10, 0);
        expectUnknown(jug);

        assertThat(shop.call(file).ok()).isEqualTo(Json.parse(report.formatted(false, mug, jug)));
        assertThat(shop.call(file).ok().get("unchanged").asInt()).isEqualTo(3);
        shop.expectStock(mug, 7, 0);
        shop.expectStock(jug, 0, 0);
        assertThat(movements(mug)).containsExactly("ADJUSTED 10", "RECOUNTED -3");
        assertThat(movements(cup)).containsExactly("ADJUSTED 4");
    }

    @Test
    void rowsThatDisagreeWithTheStockStopThemAll() {
        String fine = shop.skuWith(1);
        String moved = shop.skuWith(8);
        String held = shop.skuWith(5);
        shop.buy(Basket.of(unique("ada")).with(3, held, 0));
        Request file = importOf("sku,on_hand,expected_on_hand\n%s,2,1\n%s,9,10\n%s,2,\n".formatted(fine, moved, held));

        for (boolean dryRun : List.of(true, false)) {
            Reply reply = shop.call(file.where("dryRun", dryRun));
            expectProblem(reply, 409, "Row 3", "has 8 on hand", "Row 4", "allowShortfall");
            assertThat(reply.json().get("errors").findValuesAsText("code"))
                    .containsExactly("UNEXPECTED_COUNT", "BELOW_RESERVED");
        }
        shop.expectStock(fine, 1, 0);
    }

    @Test
    void aSkuThatASpreadsheetHasDamagedIsNotCreated() {
        String number = "9" + System.nanoTime();
        String padded = unique("padded");
        shop.addStock("00" + number, 1);
        shop.addStock(padded + " ", 1);

        Reply reply = shop.call(
                importOf("sku,on_hand\n%s,5\n%s ,5\n5.01E+12,5\nCaf\uFFFD,5\nTotal,20\n".formatted(number, padded)));

        expectProblem(reply, 409, "00" + number, "rounded");
        assertThat(reply.json().get("errors").findValuesAsText("row")).containsExactly("2", "3", "4", "5", "6");
        shop.call(importOf("sku,on_hand\n%s,5\n00%s,6\n".formatted(number, number)))
                .ok();
        shop.expectStock(number, 5, 0);
        shop.expectStock("00" + number, 6, 0);
    }

    @Test
    void aBadRequestIsRefusedWithItsCause() {
        String sku = unique("SKU");
        Request file = importOf("sku,on_hand\n%s,5\n".formatted(sku));

        expectProblem(shop.call(importOf("sku,on_hand\n%s,5\nB,2.5\n".formatted(sku))), 400, "Row 3", "whole number");
        expectProblem(shop.call(file.where("dryrun", true)), 400, "dryrun is unknown");
        expectProblem(shop.call(file.where("dryRun", "yes")), 400, "true or false");
        expectProblem(shop.call(file.where("dryRun", "")), 400, "true or false");
        expectProblem(shop.call(file.with("Content-Type", "text/csv; charset=runes")), 400, "charset");
        expectProblem(shop.call(file.with("Content-Type", "application/json")), 415, "text/csv");
        expectProblem(shop.client().withKey(stack.file().storefrontKey()).call(file), 403);
        expectProblem(shop.client().withKey(null).call(Request.get(INVENTORY, "/stock-export")), 401);
        expectUnknown(sku);
        shop.client().withKey(stack.file().warehouseKey()).call(file).ok();
    }

    @Test
    void aFileSentToTwoReplicasAtOnceCountsOnceAndExportsBackUnchanged() {
        String prefix = unique("bulk");
        Request file = importOf(Sheets.many(prefix, 2_100, 5));
        List<JsonNode> reports = atOnce(2, replica -> {
            Reply reply = shop.sendTo(replica, file);
            return (reply.isDefinite() ? reply : shop.call(file)).ok();
        });
        assertThat(reports).extracting(report -> report.get("created").asInt()).containsExactlyInAnyOrder(2_100, 0);
        List.of("=%s()", " %s ", "'%s", "a;\"%s\",b").forEach(name -> shop.addStock(name.formatted(prefix), 3));

        for (Request export : List.of(
                Request.get(INVENTORY, "/stock-export"),
                Request.get(INVENTORY, "/stock").with("Accept", "text/csv"))) {
            Reply reply = shop.call(export);
            assertThat(reply.header("Content-Type")).isEqualTo("text/csv;charset=UTF-8");
            assertThat(reply.body()).contains("\r\n\"'=" + prefix + "()\",3,3,0\r\n");
            String ours = reply.body()
                    .lines()
                    .filter(line -> line.contains(prefix) || line.startsWith("\uFEFFsku,"))
                    .collect(joining("\r\n"));
            JsonNode report = shop.call(importOf(ours)).ok();
            assertThat(List.of(
                            report.get("rows").asInt(), report.get("unchanged").asInt()))
                    .containsOnly(2_104);
        }
    }

    @Test
    void aBestSellerKeepsSellingDuringAnImportAndItsRowIsJudgedAgainUnderTheLock() throws SQLException {
        String bestSeller = unique("A-first-in-lock-order");
        shop.addStock(bestSeller, 10);
        String slow = shop.skuWith(1);
        String fresh = unique("new");
        Basket one = Basket.of(unique("ada")).with(1, bestSeller, 0);
        shop.buy(one);
        Request file = importOf("sku,on_hand\n%s,1\n%s,2\n%s,3\n".formatted(bestSeller, slow, fresh));

        CompletableFuture<Reply> importing;
        try (var database = stack.database(INVENTORY);
                var lock = database.prepareStatement("SELECT FROM stock WHERE sku = ? FOR UPDATE");
                var waiters = database.prepareStatement(
                        "SELECT FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))")) {
            database.setAutoCommit(false);
            lock.setString(1, slow);
            lock.execute();
            importing = CompletableFuture.supplyAsync(() -> shop.call(file));
            eventually(() -> assertThat(waiters.executeQuery().next()).isTrue());

            assertThat(shop.buy(one).status()).isEqualTo("CONFIRMED");
        }

        expectProblem(importing.join(), 409, "Row 2", "has 2 reserved");
        shop.expectStock(slow, 1, 0);
        expectUnknown(fresh);
    }

    private List<String> movements(String sku) {
        return shop.client()
                .items(Request.get(INVENTORY, "/stock/{}/movements", sku))
                .map(movement -> movement.get("kind").asText() + " " + movement.get("onHandDelta"))
                .toList();
    }

    private void expectUnknown(String sku) {
        expectProblem(shop.call(Request.get(INVENTORY, "/stock/{}", sku)), 404);
    }
}
