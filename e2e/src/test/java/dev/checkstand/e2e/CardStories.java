package dev.checkstand.e2e;

import static dev.checkstand.e2e.CardShop.PRICE;
import static dev.checkstand.e2e.harness.Problems.expectProblem;
import static org.assertj.core.api.Assertions.assertThat;

import dev.checkstand.client.Order;
import dev.checkstand.e2e.harness.TestShop;

/** What can become of a card order. Each story spends its time waiting, so {@link CardsIT} runs them together. */
record CardStories(TestShop shop, CardShop cards) {
    private static final String UNKNOWN = "NEEDS_REVIEW PAYMENT_UNKNOWN";
    private static final String REVERSED = "NEEDS_REVIEW PAYMENT_REVERSED";
    private static final String DECLINED = "REJECTED PAYMENT_DECLINED";

    void chargesOnceAndRefundsOnce(String method) {
        Order order = cards.reach(method, "CONFIRMED");
        cards.expectChargedOnce(order, 0);
        shop.cancel(order);
        cards.expectChargedOnce(order, PRICE);
        assertThat(cards.truth(order).get("refunds").asInt()).isEqualTo(1);
    }

    void declined(String method, String code) {
        Order order = cards.reach(method, DECLINED);
        cards.expectVoided(order);
        assertThat(shop.payment(order).get("attempts").toString()).contains(code);
    }

    void challengePassed() {
        Order order = cards.reach("pm_card_threeDSecure2Required", "ACTION_REQUIRED");
        assertThat(order.json().at("/payment/clientSecret").asText()).matches("pi_\\w+_secret_\\w+");
        assertThat(shop.payment(order).toString()).doesNotContain("_secret_");
        cards.atStripe(order, "pay");
        cards.expectChargedOnce(cards.expect(order, "CONFIRMED"), 0);
    }

    void challengeAbandoned() {
        cards.expectVoided(shop.cancel(cards.reach("pm_card_threeDSecure2Required", "ACTION_REQUIRED")));
    }

    void paidInTheBrowserWithASecondCard() {
        Order order = shop.place(
                cards.basket("none").change(json -> json.withObject("/payment").remove("method")));
        cards.expect(order, "ACTION_REQUIRED");
        cards.atStripe(order, "decline");
        TestShop.eventually(
                () -> assertThat(shop.payment(order).get("attempts").toString()).contains("LOOK"));
        cards.atStripe(order, "pay");
        cards.expectChargedOnce(cards.expect(order, "CONFIRMED"), 0);
    }

    void chargeLandsAfterCancellation() {
        Order order = cards.reach("pm_sandbox_processing", UNKNOWN);
        shop.cancel(order);
        cards.atStripe(order, "pay");
        cards.expectChargedOnce(order, PRICE);
    }

    void darknessEndsByItself() {
        Order order = cards.reach("pm_sandbox_dark", UNKNOWN);
        cards.expectConcerns(order, "PAYMENT_UNKNOWN");
        cards.atStripe(order, "light");
        cards.expectChargedOnce(cards.expect(order, "CONFIRMED"), 0);
        cards.expectConcerns(order);
        expectProblem(cards.resolve(order, "", "DECLINED"), 409, "UNKNOWN");
    }

    void operatorWronglyDeclines() {
        Order order = cards.reach("pm_sandbox_dark", UNKNOWN);
        cards.resolve(order, "", "DECLINED").ok();
        cards.expect(order, DECLINED);
        cards.atStripe(order, "light");
        cards.expectChargedOnce(order, PRICE);
    }

    void operatorWronglyConfirms() {
        Order order = cards.reach("pm_sandbox_darkDeclined", UNKNOWN);
        assertThat(cards.isRuledOn(order)).isFalse();
        cards.resolve(order, "", "SUCCEEDED").ok();
        assertThat(cards.isRuledOn(order)).isTrue();
        cards.expect(order, "CONFIRMED");
        cards.atStripe(order, "light");
        cards.expect(order, REVERSED);
        cards.expectConcerns(order, "NEVER_CHARGED");
        cards.expectVoided(shop.cancel(order));
        cards.expectConcerns(order);
    }

    void refundFailsLate(String remedy, long keptAtStripe) {
        Order order = shop.cancel(cards.reach("pm_card_visa", "CONFIRMED"));
        cards.expectChargedOnce(order, PRICE);
        cards.atStripe(order, "refund/fail");
        cards.expectConcerns(order, "REFUND_FAILED");
        cards.expectChargedOnce(order, 0);
        cards.resolve(order, "/refunds/1", remedy).ok();
        shop.await(order, now -> now.refunded() == PRICE);
        cards.expectConcerns(order);
        assertThat(cards.truth(order).get("kept").asLong()).isEqualTo(keptAtStripe);
    }

    void refundedOnStripesSide() {
        Order order = cards.reach("pm_card_visa", "CONFIRMED");
        cards.atStripe(order, "refund?amount=300");
        cards.expectChargedOnce(order, 300);
        cards.atStripe(order, "refund");
        cards.expect(order, REVERSED);
        cards.expectConcerns(order, "REFUNDED_OUTSIDE");
    }

    void disputedAndWon() {
        Order order = cards.reach("pm_card_visa", "CONFIRMED");
        cards.atStripe(order, "dispute");
        cards.expect(order, REVERSED);
        cards.expectConcerns(order, "DISPUTED");
        cards.atStripe(order, "dispute/win");
        cards.expectChargedOnce(cards.expect(order, "CONFIRMED"), 0);
    }
}
