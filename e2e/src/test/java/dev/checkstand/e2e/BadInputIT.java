package dev.checkstand.e2e;

import static dev.checkstand.client.Request.IDEMPOTENCY_KEY;
import static dev.checkstand.client.Service.INVENTORY;
import static dev.checkstand.client.Service.ORDERS;
import static dev.checkstand.client.Service.PAYMENTS;
import static dev.checkstand.e2e.harness.Problems.expectProblem;
import static dev.checkstand.e2e.harness.TestShop.unique;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.checkstand.client.Reply;
import dev.checkstand.client.Request;
import dev.checkstand.client.Shop;
import dev.checkstand.e2e.harness.EndToEnd;
import dev.checkstand.e2e.harness.TestShop;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

@EndToEnd
class BadInputIT {
    private static final String CUSTOMER = unique("careless");
    private static final String LINE = "{'sku': 'mug', 'quantity': 1, 'unitPrice': 100}";
    private static final String ORDER =
            "{'customerId': '" + CUSTOMER + "', 'currency': 'GBP', 'lines': [" + LINE + "]}";
    private static final String NUL = "\\u0000";
    private static final long HUGE = Long.MAX_VALUE;

    private final TestShop shop;

    BadInputIT(TestShop shop) {
        this.shop = shop;
    }

    static Stream<Arguments> orders() {
        return Stream.of(
                arguments("cut short", order("]}", "]"), "JSON"),
                arguments("text after the JSON", order("]}", "]} {}"), "JSON"),
                arguments("half a character in a SKU", order("mug", "m\\ud83e"), "sku"),
                arguments("no body", order(ORDER, ""), "body"),
                arguments("null", order(ORDER, "null"), "body"),
                arguments("an array", order(ORDER, "[]"), "body"),
                arguments("an unknown field", orderWith("'colour': 'red'"), "colour"),
                arguments("an unknown field in a line", order("'sku'", "'size': 1, 'sku'"), "size"),
                arguments("a repeated field", orderWith("'currency': 'EUR'"), "currency"),
                arguments("a fraction", order("100}", "2.5}"), "unitPrice"),
                arguments("a number in quotes", order("100}", "'100'}"), "unitPrice"),
                arguments("no price", order(", 'unitPrice': 100", ""), "unitPrice"),
                arguments("a negative price", order("100}", "-1}"), "unitPrice"),
                arguments("a price beyond 64 bits", order("100}", HUGE + "0}"), "unitPrice"),
                arguments("no units", order("'quantity': 1", "'quantity': 0"), "quantity"),
                arguments(
                        "a total that overflows", order("1, 'unitPrice': 100", "2, 'unitPrice': " + HUGE), "unitPrice"),
                arguments("a negative total", orderWith("'adjustments': [{'label': 'gift', 'amount': -101}]"), "total"),
                arguments("an unknown currency", order("GBP", "XYZ"), "currency"),
                arguments("no lines", order(LINE, ""), "lines"),
                arguments("a null line", order(LINE, "null"), "lines"),
                arguments("2,001 lines", order(LINE, (LINE + ",").repeat(2_000) + LINE), "lines"),
                arguments("an empty SKU", order("mug", ""), "sku"),
                arguments("NUL in a SKU", order("mug", "m" + NUL), "sku"),
                arguments("NUL in a reference", orderWith("'reference': '" + NUL + "'"), "reference"),
                arguments("NUL in metadata", orderWith("'metadata': {'note': '" + NUL + "'}"), "metadata"),
                arguments("NUL in a metadata key", orderWith("'metadata': {'" + NUL + "': 'x'}"), "metadata"),
                arguments("a wallet with no customer", order("'customerId': '" + CUSTOMER + "', ", ""), "customerId"),
                arguments("an unknown provider", orderWith("'payment': {'provider': 'barter'}"), "provider"),
                arguments("a body over 1 MiB", orderWith("'reference': '" + "x".repeat(1 << 20) + "'"), "1 MiB"),
                arguments(
                        "a form",
                        order("", "").with("Content-Type", "application/x-www-form-urlencoded"),
                        "Content-Type"),
                arguments("an endless key", order("", "").with(IDEMPOTENCY_KEY, "k".repeat(4_000)), IDEMPOTENCY_KEY));
    }

    static Stream<Arguments> stockAndMoney() {
        return Stream.of(
                arguments("a fraction of a unit", adjustment("{'delta': 1.5, 'reason': 'x'}"), "delta"),
                arguments("no delta", adjustment("{'reason': 'x'}"), "delta"),
                arguments("too many units", adjustment("{'delta': " + HUGE + ", 'reason': 'x'}"), "delta"),
                arguments("NUL in a reason", adjustment("{'delta': 1, 'reason': '" + NUL + "'}"), "reason"),
                arguments("a negative count", json(Request.put(INVENTORY, "/stock/x"), "{'onHand': -1}"), "onHand"),
                arguments("a SKU that is too long", Shop.adjustment("x".repeat(1_000), 1), "sku"),
                arguments("NUL in a path", Shop.depositOf("a\0b", 1), "NUL"),
                arguments("a deposit of nothing", Shop.depositOf(CUSTOMER, 0), "amount"),
                arguments("a negative deposit", Shop.depositOf(CUSTOMER, -5), "amount"),
                arguments("a negative withdrawal", Shop.withdrawalOf(CUSTOMER, -5), "amount"),
                arguments("a negative transfer", Shop.transferOf("other", CUSTOMER, -5), "amount"),
                arguments("a fraction of a penny", deposit("{'currency': 'GBP', 'amount': 2.5}"), "amount"),
                arguments("a deposit in gold", deposit("{'currency': 'XAU', 'amount': 1}"), "currency"),
                arguments("a deposit in no currency", deposit("{'amount': 1}"), "currency"));
    }

    static Stream<Arguments> reads() {
        return Stream.of(
                arguments("a page that is too large", Request.get(ORDERS, "/orders?limit=1001"), "limit"),
                arguments("an empty page", Request.get(INVENTORY, "/stock?limit=0"), "limit"),
                arguments("a limit in words", Request.get(PAYMENTS, "/payments?limit=ten"), "limit"),
                arguments("a made-up cursor", Request.get(ORDERS, "/orders?after=somewhere"), "after"),
                arguments("an unknown order status", Request.get(ORDERS, "/orders?status=LOST"), "status"),
                arguments("NUL in a filter", Request.get(ORDERS, "/orders?reference=%00"), "NUL"),
                arguments("an order that is not there", Request.get(ORDERS, "/orders/42"), "order"),
                arguments("a payment that is not there", Request.get(PAYMENTS, "/payments/42"), "payment"),
                arguments("a SKU that is not there", Request.get(INVENTORY, "/stock/{}", CUSTOMER), "SKU"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource({"orders", "stockAndMoney", "reads"})
    void isRefusedWithItsCauseAndChangesNothing(String mistake, Request request, String cause) {
        long ordersBefore = ordersPlaced();

        Reply reply = shop.send(request);

        assertThat(reply.status()).as("%s: %s", mistake, reply).isBetween(400, 499);
        expectProblem(reply, reply.status(), cause);
        assertThat(ordersPlaced()).isEqualTo(ordersBefore);
    }

    @Test
    void theOrderThatTheMistakesAreMadeInIsItselfGood() {
        assertThat(shop.send(order(CUSTOMER, unique("careful")))).matches(Reply::isSuccess);
    }

    private long ordersPlaced() {
        return shop.client()
                .items(Request.get(ORDERS, "/orders").where("customerId", CUSTOMER))
                .count();
    }

    private static Request order(String good, String bad) {
        return json(Request.post(ORDERS, "/orders"), ORDER.replace(good, bad));
    }

    private static Request orderWith(String field) {
        return order("'lines'", field + ", 'lines'");
    }

    private static Request adjustment(String body) {
        return json(Request.post(INVENTORY, "/stock/{}/adjustments", CUSTOMER), body);
    }

    private static Request deposit(String body) {
        return json(Request.post(PAYMENTS, "/wallets/{}/deposits", CUSTOMER), body);
    }

    private static Request json(Request request, String singleQuoted) {
        return request.json(singleQuoted.replace('\'', '"'));
    }
}
