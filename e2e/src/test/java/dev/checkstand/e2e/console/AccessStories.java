package dev.checkstand.e2e.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.checkstand.e2e.harness.TestShop.unique;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.APIResponse;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FormData;
import com.microsoft.playwright.options.RequestOptions;
import dev.checkstand.client.Basket;
import dev.checkstand.client.Order;
import dev.checkstand.e2e.harness.TestShop;
import dev.checkstand.e2e.harness.TestStack;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;

/** Signing in, and what is left of the console on a new shop or a broken one. */
record AccessStories(TestStack stack, TestShop shop, Screen screen) {
    void emptyPages() {
        Map.of(
                        "/", "No orders in five minutes",
                        "/orders", "No orders yet",
                        "/queues", "No payment needs a review",
                        "/queues/refunds", "No refund has failed",
                        "/queues/overdue", "No order is overdue",
                        "/queues/dead-letters", "No dead letters",
                        "/queues/webhooks", "No webhook has failed",
                        "/stock", "No stock yet",
                        "/wallets", "No wallets yet",
                        "/orders/nothing", "There is no order nothing")
                .forEach((path, text) -> {
                    screen.open(path);
                    screen.expect(text);
                    screen.look("empty" + path.replace('/', '-'));
                });
    }

    void signInAndOut() throws IOException {
        screen.press("Sign out");
        screen.expect("h1", "Sign in");
        screen.open("/orders?q=a%26b");
        screen.page().getByLabel("API key").fill("not-a-key-of-this-shop");
        screen.press("Sign in");
        screen.expect("That key is not known here");
        screen.look("sign-in");

        String key = stack.file().operatorKey();
        screen.signIn(key);
        assertThat(screen.page().getByRole(AriaRole.SEARCHBOX)).hasValue("a&b");
        assertThat(screen.page().context().cookies())
                .isNotEmpty()
                .allMatch(cookie -> cookie.httpOnly && !cookie.value.contains(key));
        assertThat(Files.readString(stack.data().resolve("logs/console.log"))).doesNotContain(key, "not-a-key");

        // A new process has only the cookie to go by, as another replica has.
        stack.part("console").kill();
        stack.part("console").awaitReady();
        screen.open("/sign-in?next=//" + stack.file().console().getAuthority() + "/stock");
        screen.expect("h1", "Overview");
    }

    void forgedFormsAndLesserKeys() {
        Order order = shop.buy(Basket.of(shop.customerWith(500)).with(1, shop.skuWith(1), 500));
        String path = "/orders/" + order.id();
        APIResponse forged = post(path + "/cancel", "not-the-token");
        assertThat(forged.status()).isEqualTo(403);
        assertThat(forged.headers().get("content-security-policy"))
                .startsWith("default-src 'none'; script-src 'self';");

        screen.press("Sign out");
        screen.signIn(stack.file().warehouseKey());
        screen.open(path);
        assertThat(screen.button("Ship")).isVisible();
        assertThat(screen.button("Cancel order")).hasCount(0);
        screen.look("order-as-warehouse");
        APIResponse refused = post(
                path + "/cancel", screen.page().locator("[name=token]").first().inputValue());
        assertThat(refused.status()).isEqualTo(403);
        assertThat(refused.text()).contains("role may not make this call");
        assertThat(shop.order(order.id()).status()).isEqualTo("CONFIRMED");
    }

    /** It leaves two services down. */
    void outages() {
        Order paid = shop.buy(Basket.of(shop.customerWith(500)).with(1, shop.skuWith(1), 500));
        stack.part("inventory-1").holdDown();
        Order stuck = shop.place(Basket.of(unique("ada")).with(1, "MUG", 500));
        screen.open("/orders/" + stuck.id());
        screen.expect("Waiting for inventory");
        screen.press("Ask again");
        screen.press("Ask now");
        screen.expect("#timeline", "Asked again");
        screen.expect("This order has waited too long");
        screen.look("order-stuck");
        screen.open("/queues/overdue");
        screen.expect("#order-" + stuck.id(), "Waits for inventory");
        screen.look("overdue");
        screen.open("/");
        screen.expect("The inventory service is not answering");
        screen.expect("Orders a second");
        screen.look("overview-inventory-down");

        stack.part("orders-1").holdDown();
        screen.press("Sign out");
        screen.signIn(stack.file().operatorKey());
        screen.open("/orders/" + paid.id());
        screen.expect("The order service is not answering");
        screen.expect("#paid", "Yes, £5.00");
        screen.look("order-orders-down");
    }

    private APIResponse post(String path, String token) {
        return screen.page()
                .request()
                .post(path, RequestOptions.create().setForm(FormData.create().set("token", token)));
    }
}
