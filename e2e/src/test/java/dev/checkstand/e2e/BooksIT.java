package dev.checkstand.e2e;

import static dev.checkstand.client.Service.ORDERS;
import static dev.checkstand.client.Service.PAYMENTS;
import static dev.checkstand.e2e.harness.Problems.expectProblem;
import static dev.checkstand.e2e.harness.TestShop.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.checkstand.client.Basket;
import dev.checkstand.client.Json;
import dev.checkstand.client.Order;
import dev.checkstand.client.Request;
import dev.checkstand.client.Service;
import dev.checkstand.client.Shop;
import dev.checkstand.e2e.harness.EndToEnd;
import dev.checkstand.e2e.harness.TestShop;
import dev.checkstand.e2e.harness.TestStack;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** The ledger's export, and erasing a customer. */
@EndToEnd
class BooksIT {
    /** No other test uses it, so its totals are this test's own. */
    private static final String CURRENCY = "NOK";

    private final TestShop shop;

    BooksIT(TestShop shop) {
        this.shop = shop;
    }

    @Test
    void theLedgersExportAndItsTotalsAgreeWithTheOrders() {
        String customer = TestShop.unique("customer");
        shop.call(Request.post(PAYMENTS, "/wallets/{}/deposits", customer)
                        .json(Json.object().put("currency", CURRENCY).put("amount", 3_000)))
                .ok();
        Basket basket = Basket.of(customer).with(1, shop.skuWith(9), 1_250).change(o -> o.put("currency", CURRENCY));
        Order partlyRefunded = shop.buy(basket);
        Order cancelled = shop.buy(basket);
        assertThat(shop.buy(basket).status()).isEqualTo("REJECTED");
        Order byCard = shop.buy(basket.paidByCard("pm_card_visa"));
        shop.cancel(cancelled);
        refund(partlyRefunded, 200);
        shop.await(cancelled, order -> order.refunded() == 1_250);
        shop.await(byCard, order -> order.paid() == 1_250);

        List<String[]> rows = shop.call(days("/ledger/export", -1, 1))
                .body()
                .lines()
                .map(row -> row.split(",", -1))
                .filter(cells -> cells[3].equals(CURRENCY))
                .toList();
        Map<String, Long> exported = rows.stream()
                .collect(Collectors.groupingBy(
                        cells -> cells[2], Collectors.summingLong(cells -> Long.parseLong(cells[5]))));

        assertThat(exported).isEqualTo(Map.of("DEPOSIT", 3_000L, "CHARGE", 3 * 1_250L, "REFUND", 1_450L));
        assertThat(rows.get(1)).contains("12.50", partlyRefunded.id());
        assertThat(shop.client()
                        .items(days("/ledger/totals", -1, 1))
                        .filter(total -> total.required("currency").asText().equals(CURRENCY))
                        .collect(Collectors.toMap(
                                total -> total.required("kind").asText(),
                                total -> total.required("amount").asLong())))
                .isEqualTo(exported);
        assertThat(shop.call(Request.get(PAYMENTS, "/ledger?limit=1")).ok().required("items"))
                .hasSize(1);
        assertThat(shop.call(days("/ledger/export", -3, -2)).body()).hasLineCount(1);
        expectProblem(shop.send(Request.get(PAYMENTS, "/ledger/export?from=01/02/2030&to=2030-02-01")), 400, "from");
    }

    @Test
    void anErasedCustomerIsInNoTableAndTheirOrdersCanStillBeRefunded(TestStack stack) throws SQLException {
        String ada = shop.customerWith(1_000);
        Basket basket = Basket.of(ada)
                .with(1, shop.skuWith(9), 600)
                .change(order -> order.putObject("metadata").put("email", ada + "@example.com"));
        Order paid = shop.buy(basket);
        Order rejected = shop.buy(basket);
        Order byCard = shop.buy(basket.paidByCard("pm_card_visa")
                .change(order -> order.withObjectProperty("payment")
                        .put("customer", "cus_" + ada)
                        .put("returnUrl", "https://shop.example/" + ada)));
        shop.await(byCard, order -> order.paid() == 600);
        shop.call(Request.post(ORDERS, "/orders/{}/shipments", paid.id())
                        .json(Json.object().put("trackingNumber", ada)))
                .ok();
        shop.awaitCompensation(rejected);

        expectProblem(shop.send(erasure(PAYMENTS, ada)), 409, "store credit");
        shop.call(Shop.withdrawalOf(ada, 400)).ok();
        eventually(() -> assertThat(shop.send(erasure(ORDERS, ada)).status()).isEqualTo(200));
        assertThat(shop.call(erasure(PAYMENTS, ada)).ok().required("payments").asInt())
                .isEqualTo(3);

        for (Service service : Service.values()) {
            assertThat(tablesNaming(ada, stack, service)).isEmpty();
        }
        assertThat(shop.order(paid.id()).paid()).isEqualTo(600);
        assertThat(shop.history(paid)).contains("Erased");
        refund(paid, 100);
        JsonNode payment = shop.payment(paid);
        assertThat(shop.balance(payment.required("customerId").asText())).isEqualTo(100);
        assertThat(shop.balance(ada)).isZero();
    }

    @Test
    void aGuestsOrderIsErasedByItsIdOnceItHasSettled() {
        Order order = shop.buy(Basket.ofAGuest()
                .with(1, shop.skuWith(1), 600)
                .paidByCard("pm_card_threeDSecure2Required")
                .change(json -> json.putObject("metadata").put("name", "Ada")));
        Request erasure = Request.post(ORDERS, "/orders/{}/erasure", order.id());
        expectProblem(shop.send(erasure), 409, "under way");

        shop.cancel(order);

        eventually(() -> assertThat(shop.send(erasure).status()).isEqualTo(200));
        assertThat(shop.order(order.id()).json().required("metadata")).isEmpty();
    }

    private void refund(Order order, long amount) {
        shop.call(Request.post(ORDERS, "/orders/{}/refunds", order.id())
                        .json(Json.object().put("amount", amount)))
                .ok();
        shop.await(order, now -> now.refunded() == amount);
    }

    private static Request days(String path, int from, int to) {
        LocalDate today = LocalDate.now(ZoneOffset.UTC);
        return Request.get(PAYMENTS, path).where("from", today.plusDays(from)).where("to", today.plusDays(to));
    }

    private static Request erasure(Service service, String customer) {
        return Request.post(service, "/customers/{}/erasure", customer);
    }

    /** The outbox is left out: it empties itself within two minutes. */
    private static List<String> tablesNaming(String text, TestStack stack, Service service) throws SQLException {
        try (var database = stack.database(service);
                var search = database.prepareStatement("""
                        SELECT relname FROM pg_stat_user_tables
                         WHERE relname NOT LIKE 'outbox%' AND query_to_xml(
                               format('SELECT 1 AS hit FROM %s t WHERE strpos(t::text, %L) > 0', relid::regclass, ?::text),
                               false, false, '')::text LIKE '%<hit>%'
                        """)) {
            search.setString(1, text);
            List<String> tables = new ArrayList<>();
            try (var rows = search.executeQuery()) {
                while (rows.next()) {
                    tables.add(rows.getString(1));
                }
            }
            return tables;
        }
    }
}
