package dev.checkstand.e2e.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.checkstand.client.Service.ORDERS;
import static dev.checkstand.e2e.harness.TestShop.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.checkstand.client.Basket;
import dev.checkstand.client.Order;
import dev.checkstand.client.Request;
import dev.checkstand.e2e.harness.TestShop;
import java.util.regex.Pattern;

/** Finding an order, and changing it. */
record OrderStories(TestShop shop, Screen screen) {
    private static final String MARKUP = "<img src=x>\"'&{cdi:visit.token} ключ/+%";

    void searchAndCancel() {
        shop.addStock("MUG", 50);
        shop.deposit("ada", 10_000);
        Order order = shop.buy(Basket.of("ada")
                .with(2, "MUG", 1250)
                .adjustedBy("shipping", 499)
                .referenced("536365"));
        search("ada");
        screen.expect("#order-" + order.id(), "£29.99");
        search(" 536365 ");
        screen.expect("#order-" + order.id(), "Confirmed");
        search("nobody");
        screen.expect("No order matches");
        search(order.id());
        screen.expect("#paid", "Yes, £29.99");

        screen.press("Cancel order");
        screen.look("cancel-dialog");
        screen.press("Cancel the order");
        screen.expect("#paid", "Refunded");
        screen.expect(".lane-inventory .event:has-text('Stock released')", "Compensation");
        screen.expect(".lane-payment .event:has-text('Payment refunded')", "Compensation");
        screen.look("order-cancelled");
        shop.expectBalance("ada", 10_000);
    }

    void shipAndRefund() {
        String customer = shop.customerWith(3_000);
        String sku = shop.skuWith(5);
        Order order = shop.buy(Basket.of(customer).with(3, sku, 1000));
        screen.open("/orders/" + order.id());
        screen.press("Ship");
        screen.field("Units of line 1").fill("2");
        screen.field("Carrier").fill("Royal Mail");
        screen.look("ship-dialog");
        screen.press("Record the shipment");
        screen.expect("Partly shipped");
        shop.expectStock(sku, 3, 1);

        screen.press("Refund");
        screen.field("Reason").fill("a chipped handle");
        screen.field("Refund in GBP").fill("2,50");
        screen.press("Grant the refund");
        screen.expect("must be written like 12.50");
        screen.field("Refund in GBP").fill("31");
        screen.press("Grant the refund");
        screen.expect("more than is left to refund");
        screen.look("refund-dialog");
        screen.field("Refund in GBP").fill("2.50");
        // The first one arrives and its answer is lost. The second try is a double click.
        screen.page()
                .route(
                        "**/refunds",
                        route -> {
                            route.fetch();
                            route.abort();
                        },
                        new Page.RouteOptions().setTimes(1));
        screen.press("Grant the refund");
        screen.expect("may or may not have been done");
        screen.button("Grant the refund").dblclick();
        screen.expect("A refund of £2.50 is granted");
        screen.expect("#amendments", "a chipped handle");
        assertThat(shop.client().items(Request.get(ORDERS, "/orders/{}/refunds", order.id())))
                .hasSize(1);

        screen.press("Take a return");
        screen.field("Units of line 1").fill("1");
        screen.field("back into stock").check();
        screen.field("Refund in GBP").fill("10");
        screen.press("Record the return");
        screen.expect("The return is recorded");
        screen.press("Cancel units");
        screen.field("Units of line 1").fill("1");
        screen.press("Cancel these units");
        screen.expect("#status", "Fulfilled");
        screen.look("order-fulfilled");
        shop.expectStock(sku, 4, 0);
        shop.expectBalance(customer, 1_250);
    }

    void markupStaysText() {
        shop.addStock(MARKUP, 1);
        Order order = shop.buy(
                Basket.of(MARKUP).with(2, MARKUP, 1250).referenced(MARKUP).change(json -> {
                    json.put("currency", "JPY");
                    json.putObject("metadata").put(MARKUP, MARKUP);
                }));
        search(MARKUP);
        screen.expect("#order-" + order.id(), "JP¥2,500");
        screen.open("/orders/" + order.id());
        screen.expect("#metadata", MARKUP + MARKUP);
        screen.expect("#lines", MARKUP + ": 2 wanted, 1 available");
        screen.look("order-rejected");
        screen.page().locator("#lines a").click();
        assertThat(screen.page().locator("h1")).hasText(MARKUP);
        assertThat(screen.page().locator("main img")).hasCount(0);
    }

    void testOrder() {
        screen.open("/test-order");
        screen.page().getByLabel("It answers 500, and did nothing").check();
        screen.look("test-order");
        screen.press("Place the order");
        screen.expect("#status", "Confirmed");
        screen.expect("#timeline", "Unknown: ");
        screen.expect("#timeline", "Retry");
        screen.press("Cancel order");
        screen.press("Cancel the order");
        screen.expect("#paid", "Refunded");
        screen.expect("#timeline", "Payment refunded");
        screen.look("order-retried");
    }

    void overview() {
        screen.open("/");
        Locator rejected = screen.page().locator(".legend li:has-text('Rejected') b");
        int before = Integer.parseInt(rejected.textContent());
        for (int n = 0; n < 60; n++) {
            shop.place(Basket.of("eve").with(1, "TEAPOT", 3000).referenced("rush-" + n));
        }
        // Earlier orders may pass out of the five minutes meanwhile.
        eventually(() -> assertThat(Integer.parseInt(rejected.textContent())).isBetween(60, before + 60));
        assertThat(screen.page().locator(".legend li:has-text('median')")).hasText(Pattern.compile("[0-9] m?s"));
        screen.look("overview");

        search("eve");
        assertThat(screen.page().locator("tbody tr")).hasCount(50);
        screen.page().getByText("Next page").click();
        assertThat(screen.page().locator("tbody tr")).hasCount(10);
        screen.look("orders");
    }

    private void search(String text) {
        screen.open("/orders");
        screen.page().getByRole(AriaRole.SEARCHBOX).fill(text);
        screen.page().keyboard().press("Enter");
        screen.page().waitForURL(url -> !url.endsWith("/orders"));
    }
}
