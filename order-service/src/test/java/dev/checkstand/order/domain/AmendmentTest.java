package dev.checkstand.order.domain;

import static dev.checkstand.order.domain.Amendment.Kind.CANCELLATION;
import static dev.checkstand.order.domain.Amendment.Kind.REFUND;
import static dev.checkstand.order.domain.Amendment.Kind.RETURN;
import static dev.checkstand.order.domain.Amendment.Kind.SHIPMENT;
import static dev.checkstand.order.domain.Story.CANCEL;
import static dev.checkstand.order.domain.Story.ID;
import static dev.checkstand.order.domain.Story.MUG;
import static dev.checkstand.order.domain.Story.TOTAL;
import static dev.checkstand.order.domain.Story.amend;
import static dev.checkstand.order.domain.Story.payment;
import static dev.checkstand.order.domain.Story.units;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.checkstand.events.Item;
import dev.checkstand.events.OrderStatus;
import dev.checkstand.events.PaymentState;
import dev.checkstand.events.PaymentState.Standing;
import dev.checkstand.order.domain.Amendment.Units;
import dev.checkstand.order.domain.Refusal.Code;
import org.junit.jupiter.api.Test;

class AmendmentTest {
    @Test
    void shippingTheRestSpellsOutItsLinesAndFulfilsTheOrder() {
        Story story = Story.confirmed().then(amend(SHIPMENT, 0, units(3, 1)), amend(CANCELLATION, 100, units(1, 2)));

        Decision rest = story.decide(amend(SHIPMENT, 0));

        assertThat(rest.amendment().lines())
                .extracting(Units::line, Units::quantity)
                .containsExactly(tuple(2, 1L), tuple(3, 1L));
        assertThat(rest.order().status()).isEqualTo(OrderStatus.FULFILLED);
        assertThat(rest.order().state().items()).containsExactly(new Item(MUG, 0, 4, 0));
        assertThat(rest.order().owed()).isEqualTo(TOTAL - 100);
        assertThat(refusal(story, amend(SHIPMENT, 0))).isEqualTo(Code.NOTHING_TO_SHIP);
    }

    @Test
    void ofAShipmentAndACancellationOnlyTheFirstSucceeds() {
        assertThat(refusal(Story.confirmed().then(amend(SHIPMENT, 0, units(1, 1))), CANCEL))
                .isEqualTo(Code.ALREADY_SHIPPED);
        assertThat(refusal(Story.confirmed().then(CANCEL), amend(SHIPMENT, 0))).isEqualTo(Code.NOT_CONFIRMED);
    }

    @Test
    void aLineNamedTwiceCountsTwice() {
        assertThat(refusal(Story.confirmed(), amend(SHIPMENT, 0, units(2, 1), units(2, 1))))
                .isEqualTo(Code.TOO_MANY_UNITS);
    }

    @Test
    void onlyWhatHasShippedCanComeBack() {
        Story story = Story.confirmed().then(amend(SHIPMENT, 0, units(2, 1)));

        assertThat(refusal(story, amend(RETURN, 0, units(3, 1)))).isEqualTo(Code.TOO_MANY_UNITS);
        assertThat(refusal(story, amend(RETURN, 0, units(1, 4)))).isEqualTo(Code.NO_SUCH_LINE);
        assertThat(story.then(amend(RETURN, 0, units(1, 1), new Units(1, 1, false)))
                        .order
                        .state()
                        .items())
                .containsExactly(new Item(MUG, 3, 2, 1));
    }

    @Test
    void refundsUnderWayAndThoseMadeAtTheProviderCountAsSpent() {
        Story story = Story.confirmed()
                .then(
                        amend(REFUND, 600),
                        payment(new PaymentState(ID, 2, Standing.PAID, TOTAL, 300, 300, null, null, null)));

        assertThat(story.order.refunding()).isEqualTo(600);
        assertThat(refusal(story, amend(REFUND, 101))).isEqualTo(Code.REFUND_TOO_LARGE);
        assertThat(story.decide(amend(REFUND, 100)).refusal()).isNull();
    }

    @Test
    void nothingShipsDuringAReviewAndTheOrderResumesWhereItWas() {
        Story story = Story.confirmed().then(amend(SHIPMENT, 0), payment(2, Standing.REVERSED, TOTAL, 0));

        assertThat(refusal(story, amend(SHIPMENT, 0))).isEqualTo(Code.NOT_CONFIRMED);
        assertThat(story.then(payment(3, Standing.PAID, TOTAL, 0)).order.status())
                .isEqualTo(OrderStatus.FULFILLED);
    }

    private static Code refusal(Story story, Input input) {
        return story.decide(input).refusal().code();
    }
}
