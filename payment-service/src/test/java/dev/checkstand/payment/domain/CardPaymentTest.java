package dev.checkstand.payment.domain;

import static dev.checkstand.events.OrderStatus.CANCELLED;
import static dev.checkstand.events.OrderStatus.CONFIRMED;
import static dev.checkstand.events.OrderStatus.PENDING;
import static dev.checkstand.payment.domain.Till.TOTAL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.checkstand.events.PaymentState.Standing;
import dev.checkstand.payment.domain.Charge.Phase;
import dev.checkstand.payment.domain.PaperProvider.Fault;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class CardPaymentTest {
    private final Till till = new Till(Till.CARD, 0);

    @Property(tries = 1_000, seed = "1")
    void whateverHappensInWhateverOrderTheShopKeepsWhatIsOwedOrNothing(
            @ForAll Random random, @ForAll boolean cancelled) {
        Till till = new Till(Till.CARD, 0);
        var provider = new PaperProvider(
                any(random, List.of(Phase.SUCCEEDED, Phase.NEEDS_METHOD, Phase.NEEDS_ACTION, Phase.PROCESSING)));
        List<Input> history = List.of(
                till.order(1, PENDING, TOTAL),
                new Input.StockHeld(),
                till.restated(1, PENDING, TOTAL, null),
                till.order(3, CONFIRMED, 700),
                cancelled ? till.order(4, CANCELLED, 0) : new Input.Notified(true));
        long owed = cancelled ? 0 : 700;
        List<Call> unmade = new ArrayList<>();
        List<Input> replies = new ArrayList<>();

        for (int step = 0; step < 40; step++) {
            provider.fault = random.nextBoolean() ? Fault.NONE : any(random, List.of(Fault.values()));
            Input input = any(random, history.subList(0, Math.min(history.size(), 2 + step / 6)));
            switch (random.nextInt(10)) {
                case 0 -> provider.customerPays();
                case 1 -> till.now = till.now.plusSeconds(random.nextInt(300));
                case 2 -> input = new Input.Resolved(any(random, List.of(Verdict.Outcome.values())), Till.SIGNED);
                case 3, 4 -> till.turn(provider);
                // A replica that froze, or died, between its commit, its call and its next commit.
                case 5 -> input = new Input.Due();
                case 6 -> input = replies.isEmpty() ? input : any(random, replies);
                case 7 -> {
                    if (!unmade.isEmpty()) {
                        Call call = unmade.remove(random.nextInt(unmade.size()));
                        replies.add(new Input.Answered(call, provider.perform(call)));
                    }
                }
                default -> {}
            }
            Optional.ofNullable(till.feed(input).call()).ifPresent(unmade::add);
            assertThat(provider.refunded()).isLessThanOrEqualTo(TOTAL - owed);
        }
        provider.fault = Fault.NONE;
        history.forEach(till::feed);
        for (int turn = 0; turn < 6; turn++) {
            unmade.forEach(provider::perform);
            provider.customerPays();
            till.turn(provider);
            till.now = till.now.plus(Till.REVIEW_AFTER);
        }

        boolean charged = provider.phase == Phase.SUCCEEDED;
        assertThat(till.booked(Entry.Kind.CHARGE)).isEqualTo(charged ? TOTAL : 0);
        assertThat(till.booked(Entry.Kind.REFUND)).isEqualTo(provider.refunded());
        if (charged) {
            assertThat(till.events).noneMatch(event -> event.payment().standing() == Standing.VOIDED);
            assertThat(till.payment.standing()).isEqualTo(Standing.PAID);
            assertThat(till.payment.told().refunded()).isEqualTo(provider.refunded());
            assertThat(Concern.of(till.payment))
                    .isEqualTo(provider.refunded() == TOTAL - owed ? List.of() : List.of(Concern.REFUND_FAILED));
        } else if (cancelled) {
            assertThat(till.payment.standing()).isEqualTo(Standing.VOIDED);
        }
    }

    @Test
    void noChargeStartsInTheLastTenthOfTheOrdersTime() {
        till.placedAndHeld().now = Till.START.plusSeconds(900);

        assertThat(till.feed(new Input.Due()).call()).isNull();
        till.now = Till.START.plusSeconds(899);
        assertThat(till.feed(new Input.Due()).call().kind()).isEqualTo(Call.Kind.OPEN);
    }

    @Test
    void silenceIsNeverADeclineAndIsAskedAboutAtLeastEveryMinuteForAnHour() {
        var provider = new PaperProvider(Phase.SUCCEEDED);
        Call open = till.placedAndHeld().feed(new Input.Due()).call();
        Call confirm =
                till.feed(new Input.Answered(open, provider.perform(open))).call();
        provider.fault = Fault.REPLY_LOST;
        till.feed(new Input.Answered(confirm, provider.perform(confirm)));

        while (till.now.isBefore(Till.START.plusSeconds(3_600))) {
            till.turn(provider);
            assertThat(till.payment.standing())
                    .isEqualTo(till.now.isBefore(Till.START.plus(Till.REVIEW_AFTER)) ? null : Standing.UNKNOWN);
            Duration gap = Turn.next(till.payment, till.now).orElseThrow().after();
            assertThat(gap).isLessThan(Duration.ofSeconds(till.now.equals(Till.START) ? 5 : 30));
            till.now = till.now.plus(gap);
        }
    }

    @Test
    void aCustomerWhoMustActNeverGoesToReview() {
        var provider = new PaperProvider(Phase.NEEDS_ACTION);
        till.placedAndHeld().turn(provider);
        provider.phase = Phase.PROCESSING;
        till.turn(provider);

        till.now = till.now.plus(Duration.ofDays(1));
        till.feed(new Input.TimePassed());

        assertThat(till.payment.standing()).isEqualTo(Standing.ACTION_REQUIRED);
    }

    @Test
    void aDisputedChargeIsNotRefundedAndALostOneCountsAsReturned() {
        var provider = new PaperProvider(Phase.SUCCEEDED);
        till.placedAndHeld().turn(provider);
        provider.disputed = TOTAL;
        till.feed(till.order(3, CANCELLED, 0));
        till.turn(provider);
        assertThat(Concern.of(till.payment)).containsExactly(Concern.DISPUTED);

        provider.disputed = 0;
        provider.lost = TOTAL;
        till.turn(provider);

        assertThat(provider.calls).doesNotContain(Call.Kind.REFUND);
        assertThat(till.payment.refundDue()).isZero();
        assertThat(till.booked(Entry.Kind.CHARGEBACK)).isEqualTo(TOTAL);
    }

    @Test
    void aRestoredDatabaseAdoptsTheChargeAndItsRefunds() {
        var provider = new PaperProvider(Phase.SUCCEEDED);
        till.placedAndHeld().feed(till.order(3, CONFIRMED, 700));
        till.turn(provider);
        provider.calls.clear();
        Till restored = new Till(Till.CARD, 0);

        assertThat(restored.feed(restored.restated(4, CONFIRMED, 600, till.payment.told()))
                        .wake())
                .isTrue();
        restored.turn(provider);

        assertThat(provider.calls).containsExactly(Call.Kind.LOOK, Call.Kind.REFUND);
        assertThat(provider.refunded()).isEqualTo(400);
        assertThat(restored.payment.told().revision())
                .isGreaterThan(till.payment.told().revision());
        assertThat(restored.booked(Entry.Kind.CHARGE)).isEqualTo(TOTAL);
    }

    private static <T> T any(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
