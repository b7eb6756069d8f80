package dev.checkstand.console.orders;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class TimelineTest {
    @Test
    void bothCompensationsAreTimedFromTheCancellation() {
        List<Timeline.Step> steps = Timeline.of(List.of(
                at(0, "order", "OrderPlaced"),
                at(4, "inventory", "StockReserved"),
                at(9, "payment", "PaymentSucceeded"),
                at(12, "order", "OrderConfirmed"),
                new Happening(Instant.ofEpochMilli(5_000), "order", "OrderCancelled", "ada", "REQUESTED", null),
                at(5_003, "inventory", "StockReleased"),
                at(5_020, "payment", "PaymentRefunded")));

        assertThat(steps)
                .extracting(
                        Timeline.Step::from,
                        Timeline.Step::role,
                        step -> step.remark().replace('\u00a0', ' '))
                .containsExactly(
                        tuple(null, null, ""),
                        tuple("order", null, "after 4 ms"),
                        tuple("inventory", null, "after 5 ms"),
                        tuple("payment", null, "after 3 ms"),
                        tuple(null, null, "Requested · by ada"),
                        tuple("order", "Compensation", "after 3 ms"),
                        tuple("order", "Compensation", "after 20 ms"));
    }

    @Test
    void aRunOfRemindersIsOneStep() {
        List<Timeline.Step> steps = Timeline.of(List.of(
                at(0, "order", "OrderPlaced"),
                at(5_000, "order", "OrderRestated"),
                at(15_000, "order", "OrderRestated"),
                at(35_000, "order", "OrderRestated")));

        assertThat(steps)
                .extracting(Timeline.Step::title, Timeline.Step::times)
                .containsExactly(tuple("Order placed", 1), tuple("Asked again", 3));
    }

    private static Happening at(long millis, String service, String event) {
        return new Happening(Instant.ofEpochMilli(millis), service, event, null, null, null);
    }
}
