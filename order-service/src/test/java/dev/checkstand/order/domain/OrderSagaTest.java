package dev.checkstand.order.domain;

import static dev.checkstand.order.domain.Story.CANCEL;
import static dev.checkstand.order.domain.Story.DEADLINE;
import static dev.checkstand.order.domain.Story.ID;
import static dev.checkstand.order.domain.Story.MUG;
import static dev.checkstand.order.domain.Story.PAID;
import static dev.checkstand.order.domain.Story.RESERVED;
import static dev.checkstand.order.domain.Story.SOLD_OUT;
import static dev.checkstand.order.domain.Story.TOTAL;
import static dev.checkstand.order.domain.Story.payment;
import static dev.checkstand.order.domain.Story.stock;
import static org.assertj.core.api.Assertions.assertThat;

import dev.checkstand.events.Item;
import dev.checkstand.events.OrderEvent.OrderRestated;
import dev.checkstand.events.OrderStatus;
import dev.checkstand.events.PaymentState.Standing;
import dev.checkstand.events.Reason;
import dev.checkstand.events.StockEvent.StockReleased;
import dev.checkstand.events.StockEvent.StockReserved;
import dev.checkstand.events.StockEvent.StockUpdated;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class OrderSagaTest {
    @Test
    void asksInventoryForEachStockedSkuOnce() {
        assertThat(new Story().published.get(0).order().items()).containsExactly(new Item(MUG, 5, 0, 0));
    }

    @Test
    void aConfirmedOrderWaitsForNothing() {
        Order order = Story.confirmed().order;

        assertThat(order.status()).isEqualTo(OrderStatus.CONFIRMED);
        assertThat(order.dueAt()).isNull();
    }

    @Test
    void aFreeOrderIsConfirmedByItsStockAlone() {
        assertThat(new Story().then(RESERVED).order.status()).isEqualTo(OrderStatus.PENDING);
        assertThat(new Story(0).then(RESERVED).order.status()).isEqualTo(OrderStatus.CONFIRMED);
    }

    @Test
    void aRejectedOrderCannotBeCancelled() {
        Decision decision = new Story().then(SOLD_OUT).decide(CANCEL);

        assertThat(decision.order().progress().reason()).isEqualTo(Reason.OUT_OF_STOCK);
        assertThat(decision.refusal().code()).isEqualTo(Refusal.Code.ALREADY_REJECTED);
    }

    @Test
    void moneyThatLandsAfterACancellationIsAwaitedUntilItIsBack() {
        Story story = new Story().then(CANCEL, stock(new StockReleased(ID, 2)), PAID);

        assertThat(story.order.status()).isEqualTo(OrderStatus.CANCELLED);
        assertThat(story.order.refunding()).isEqualTo(TOTAL);
        assertThat(story.order.dueAt()).isNotNull();

        assertThat(story.then(payment(2, Standing.PAID, TOTAL, TOTAL)).order.dueAt())
                .isNull();
    }

    @Test
    void anUnansweredOrderRestatesItselfLessAndLessOftenAndExpiresOnTime() {
        Story story = new Story();
        List<Long> pauses = new ArrayList<>();
        while (story.order.status() == OrderStatus.PENDING) {
            Duration pause = Duration.between(story.now, story.order.dueAt());
            assertThat(story.after(pause.minusMillis(1)).events()).isEmpty();
            assertThat(story.after(Duration.ofMillis(1)).events()).hasSize(1);
            pauses.add(pause.toSeconds());
        }

        assertThat(pauses).startsWith(10L, 20L, 40L, 60L, 60L);
        assertThat(story.now).isEqualTo(story.order.purchase().deadline());
        assertThat(story.order.progress().reason()).isEqualTo(Reason.EXPIRED);
    }

    @Test
    void anOrderThatWaitsForItsCustomerExpiresAndNeverGoesToReview() {
        Story story = new Story()
                .then(RESERVED, payment(1, Standing.ACTION_REQUIRED, 0, 0), payment(2, Standing.UNKNOWN, 0, 0));

        assertThat(story.order.status()).isEqualTo(OrderStatus.ACTION_REQUIRED);
        assertThat(story.after(DEADLINE).order().progress().reason()).isEqualTo(Reason.EXPIRED);
    }

    @Test
    void anOrderInReviewKeepsItsStockPastTheDeadline() {
        Story story = new Story().then(RESERVED, payment(1, Standing.UNKNOWN, 0, 0));

        Order order = story.after(DEADLINE.multipliedBy(10)).order();

        assertThat(order.status()).isEqualTo(OrderStatus.NEEDS_REVIEW);
        assertThat(order.state().items()).containsExactly(new Item(MUG, 5, 0, 0));
        assertThat(order.waitingSince()).isNull();
    }

    @Test
    void aReversedPaymentTakesAConfirmedOrderBackToReview() {
        Order order = Story.confirmed().then(payment(2, Standing.REVERSED, TOTAL, 0)).order;

        assertThat(order.status()).isEqualTo(OrderStatus.NEEDS_REVIEW);
        assertThat(order.progress().reason()).isEqualTo(Reason.PAYMENT_REVERSED);
    }

    @Test
    void aPaidOrderInsistsWhenARestoredInventoryDeniesItsStock() {
        Story story = new Story().then(PAID, SOLD_OUT);

        assertThat(story.order.status()).isEqualTo(OrderStatus.CONFIRMED);
        assertThat(story.after(Duration.ofSeconds(10)).events()).singleElement().isInstanceOf(OrderRestated.class);
        assertThat(story.then(stock(new StockReserved(ID, 2))).order.dueAt()).isNull();
    }

    @Test
    void aRestoredOrderIsNotConfirmedByMoneyThatHasGoneBack() {
        assertThat(new Story()
                        .then(payment(2, Standing.PAID, TOTAL, TOTAL))
                        .order
                        .status())
                .isEqualTo(OrderStatus.CANCELLED);
    }

    @Test
    void aRestoredOrderGoesOnFromTheVersionThatInventoryKnows() {
        Decision cancelled =
                Story.confirmed().then(stock(new StockUpdated(ID, 7))).decide(CANCEL);

        assertThat(cancelled.events().get(0).order().version()).isEqualTo(8);
    }
}
