package dev.checkstand.e2e;

import static dev.checkstand.e2e.CardShop.PRICE;
import static dev.checkstand.e2e.harness.Problems.expectProblem;
import static dev.checkstand.e2e.harness.TestShop.atOnce;
import static dev.checkstand.e2e.harness.TestShop.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.checkstand.client.Basket;
import dev.checkstand.client.Order;
import dev.checkstand.client.Request;
import dev.checkstand.client.Service;
import dev.checkstand.e2e.harness.EndToEnd;
import dev.checkstand.e2e.harness.Outage;
import dev.checkstand.e2e.harness.OwnStack;
import dev.checkstand.e2e.harness.TestShop;
import dev.checkstand.e2e.harness.TestStack;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

@EndToEnd
@OwnStack(settings = {"CHECKSTAND_PAYMENT_REVIEW_AFTER=PT3S", "CHECKSTAND_STRIPE_TIMEOUT=PT5M"})
class CardsIT {
    private static final List<String> CHARGING = List.of(
            "pm_card_visa",
            "pm_sandbox_slow",
            "pm_sandbox_lostReply",
            "pm_sandbox_error500",
            "pm_sandbox_error500Undone",
            "pm_sandbox_rateLimited");

    private final TestStack stack;
    private final TestShop shop;
    private final CardShop cards;

    CardsIT(TestStack stack) {
        this.stack = stack;
        shop = stack.shop();
        cards = new CardShop(stack);
        cards.webhooks("on");
    }

    @TestFactory
    List<DynamicTest> withNoWebhookEverArriving() {
        cards.webhooks("off");
        var stories = new CardStories(shop, cards);
        Map<String, Runnable> all = new LinkedHashMap<>();
        CHARGING.forEach(method -> all.put(method + " charges once", () -> stories.chargesOnceAndRefundsOnce(method)));
        all.put("a declined card is voided", () -> stories.declined("pm_card_chargeDeclined", "generic_decline"));
        all.put("an unknown method is declined", () -> stories.declined("pm_nonesuch", "resource_missing"));
        all.put("a passed challenge confirms", stories::challengePassed);
        all.put("an abandoned challenge cannot be paid", stories::challengeAbandoned);
        all.put("a browser may try a second card", stories::paidInTheBrowserWithASecondCard);
        all.put("a charge that lands after cancellation is refunded", stories::chargeLandsAfterCancellation);
        all.put("review ends when the provider answers", stories::darknessEndsByItself);
        all.put("a charge that the operator denied is refunded", stories::operatorWronglyDeclines);
        all.put("a charge that the operator imagined returns to review", stories::operatorWronglyConfirms);
        return together(all);
    }

    @TestFactory
    List<DynamicTest> afterThePaymentHasSettled() {
        var stories = new CardStories(shop, cards);
        return together(Map.of(
                "a failed refund is retried",
                () -> stories.refundFailsLate("RETRIED", 0),
                "a failed refund is settled by hand",
                () -> stories.refundFailsLate("SETTLED_BY_HAND", PRICE),
                "a refund on Stripe's side is booked",
                stories::refundedOnStripesSide,
                "a dispute holds the order until it is won",
                stories::disputedAndWon));
    }

    @Test
    @SuppressWarnings("try")
    void aKillBeforeDuringOrAfterTheCallChargesOnce() {
        Order during = cards.place("pm_sandbox_held");
        Order answeredToNobody = cards.place("pm_sandbox_held");
        Order cancelledMeanwhile = cards.place("pm_sandbox_held");
        List.of(during, answeredToNobody, cancelledMeanwhile).forEach(cards::awaitCall);
        List<Order> paying = new ArrayList<>(CHARGING.stream().map(cards::place).toList());
        paying.forEach(order -> eventually(
                () -> assertThat(cards.truth(order).get("intents").asInt()).isPositive()));
        Order declined;

        try (Outage outage = stack.outageOf(Service.PAYMENTS)) {
            cards.atStripe(answeredToNobody, "release");
            shop.cancel(cancelledMeanwhile);
            cards.atStripe(cancelledMeanwhile, "release");
            CHARGING.forEach(method -> paying.add(cards.place(method)));
            declined = cards.place("pm_card_chargeDeclined");
        }
        eventually(() ->
                assertThat(shop.payment(during).get("attempts").toString()).contains("idempotency_key_in_use"));
        cards.atStripe(during, "release");

        paying.addAll(List.of(during, answeredToNobody));
        paying.forEach(order -> cards.expectChargedOnce(cards.expect(order, "CONFIRMED"), 0));
        cards.expectChargedOnce(cancelledMeanwhile, PRICE);
        cards.expectVoided(cards.expect(declined, "REJECTED PAYMENT_DECLINED"));
    }

    @Test
    void twoHundredCallsInFlightHoldNoConnectionAndNoTransaction() throws SQLException {
        List<Order> orders = atOnce(200, n -> cards.place("pm_sandbox_held"));
        orders.forEach(cards::awaitCall);

        // No call has ended, so whatever began before this moment and is still open would be spanning one.
        try (Connection database = stack.database(Service.PAYMENTS);
                Statement sql = database.createStatement()) {
            sql.execute("CREATE TEMP TABLE moment AS SELECT now() AS at");
            eventually(() -> {
                try (ResultSet older = sql.executeQuery("""
                        SELECT count(*) FROM pg_stat_activity, moment
                         WHERE backend_type = 'client backend' AND xact_start < moment.at
                        """)) {
                    older.next();
                    assertThat(older.getInt(1)).isZero();
                }
            });
        }
        eventually(() -> assertThat(
                        shop.call(Request.get(Service.PAYMENTS, "/q/metrics")).body())
                .containsPattern("(?m)^agroal_active_count\\{.*} 0\\.0$"));
        Order byWallet = shop.buy(Basket.of(shop.customerWith(500)).with(1, shop.skuWith(1), 500));
        assertThat(byWallet.status()).isEqualTo("CONFIRMED");
        assertThat(orders).allMatch(order -> cards.truth(order).get("inFlight").asBoolean());

        orders.forEach(order -> cards.atStripe(order, "release"));
        orders.forEach(order -> cards.expectChargedOnce(order, 0));
    }

    @Test
    void aWebhookWithoutStripesSignatureIsRefused() {
        Request webhook =
                Request.post(Service.PAYMENTS, "/providers/stripe/webhook").json("{}");

        expectProblem(shop.client().withKey(null).call(webhook), 400, "Stripe-Signature");
        for (String signature : List.of("t=1,v1=00", "t=soon", "t")) {
            expectProblem(shop.call(webhook.with("Stripe-Signature", signature)), 400, "Stripe-Signature");
        }
    }

    private static List<DynamicTest> together(Map<String, Runnable> stories) {
        List<DynamicTest> tests = new ArrayList<>();
        stories.forEach((name, story) -> {
            var told = CompletableFuture.runAsync(story, task -> new Thread(task).start());
            tests.add(dynamicTest(name, told::join));
        });
        return tests;
    }
}
