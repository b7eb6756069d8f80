package dev.checkstand.order.domain;

import static dev.checkstand.order.domain.Story.CANCEL;
import static dev.checkstand.order.domain.Story.ID;
import static dev.checkstand.order.domain.Story.PAID;
import static dev.checkstand.order.domain.Story.RESERVED;
import static dev.checkstand.order.domain.Story.SOLD_OUT;
import static dev.checkstand.order.domain.Story.TOTAL;
import static dev.checkstand.order.domain.Story.amend;
import static dev.checkstand.order.domain.Story.payment;
import static dev.checkstand.order.domain.Story.stock;
import static dev.checkstand.order.domain.Story.units;
import static org.assertj.core.api.Assertions.assertThat;

import dev.checkstand.events.OrderEvent;
import dev.checkstand.events.OrderStatus;
import dev.checkstand.events.PaymentState.Standing;
import dev.checkstand.events.StockEvent.StockReleased;
import dev.checkstand.order.domain.Amendment.Kind;
import java.util.List;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.GenerationMode;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class OrderSagaPropertiesTest {
    private static final Input DEADLINE_PASSES = new Input.Tick();
    private static final List<Input> INPUTS = List.of(
            RESERVED,
            SOLD_OUT,
            stock(new StockReleased(ID, 2)),
            payment(1, Standing.ACTION_REQUIRED, 0, 0),
            payment(2, Standing.UNKNOWN, 0, 0),
            payment(3, Standing.PAID, TOTAL, 0),
            payment(3, Standing.INSUFFICIENT_FUNDS, 0, 0),
            payment(4, Standing.REVERSED, TOTAL, 0),
            payment(5, Standing.DECLINED, 0, 0),
            payment(6, Standing.VOIDED, 0, 0),
            payment(6, Standing.PAID, TOTAL, TOTAL),
            CANCEL,
            DEADLINE_PASSES,
            amend(Kind.SHIPMENT, 0, units(1, 1)),
            amend(Kind.REFUND, 600));

    /** All 15^4 sequences. */
    @Property(generation = GenerationMode.EXHAUSTIVE, tries = 60_000)
    void inEveryOrderAndRepetitionOfItsInputsAnOrderKeepsItsPromises(@ForAll("fourInputs") List<Input> inputs) {
        live(new Story(), inputs);
    }

    @Property(seed = "1", tries = 2_000)
    void aPaidOrderKeepsThemThroughAnyAmendments(@ForAll("amendments") List<Input> inputs) {
        live(new Story().then(PAID, RESERVED), inputs);
    }

    @Property(seed = "1", tries = 2_000)
    void replayingEveryEventChangesNothing(@ForAll("manyInputs") List<Input> inputs) {
        Story story = live(new Story(), inputs);
        Order settled = story.order;

        for (Input input : inputs) {
            if (input instanceof Input.StockHeard || input instanceof Input.PaymentHeard) {
                assertThat(story.decide(input)).isEqualTo(Decision.quietly(settled));
            }
        }
    }

    private static Story live(Story story, List<Input> inputs) {
        for (Input input : inputs) {
            Order before = story.order;
            Decision decision = input.equals(DEADLINE_PASSES) ? story.after(Story.DEADLINE) : story.decide(input);
            check(before, decision);
        }
        return story;
    }

    private static void check(Order before, Decision decision) {
        Order after = decision.order();
        if (decision.refusal() != null) {
            assertThat(after).as("a refusal changes nothing").isEqualTo(before);
        }
        if (before.status().calledOff()) {
            assertThat(after.status()).as("called off for good").isEqualTo(before.status());
        }
        if (after.status().calledOff()) {
            assertThat(after.owed()).isZero();
            assertThat(after.state().items()).allMatch(item -> item.held() == 0);
        }
        if (Set.of(OrderStatus.CONFIRMED, OrderStatus.FULFILLED).contains(after.status())) {
            assertThat(after.progress().payment().standing()).isEqualTo(Standing.PAID);
        } else if (!after.status().calledOff() || after.refunding() > 0) {
            assertThat(after.dueAt())
                    .as("an unsettled order is never forgotten")
                    .isNotNull();
        }
        if (after.status() != before.status()
                || after.owed() != before.owed()
                || !after.state().items().equals(before.state().items())) {
            assertThat(decision.events()).extracting(OrderEvent::order).containsExactly(after.state());
            assertThat(after.progress().version())
                    .isGreaterThan(before.progress().version());
        }
        assertThat(after.progress().fulfilment().refunds()).isBetween(0L, TOTAL);
        for (int line = 1; line <= 3; line++) {
            Fulfilment.Tally tally = after.progress().fulfilment().of(line);
            assertThat(tally.shipped() + tally.cancelled())
                    .isLessThanOrEqualTo(after.purchase().lines().get(line - 1).quantity());
            assertThat(tally.returned()).isBetween(tally.restocked(), tally.shipped());
        }
    }

    @Provide
    Arbitrary<List<Input>> fourInputs() {
        return Arbitraries.of(INPUTS).list().ofSize(4);
    }

    @Provide
    Arbitrary<List<Input>> manyInputs() {
        return Arbitraries.of(INPUTS).list().ofMaxSize(20);
    }

    @Provide
    Arbitrary<List<Input>> amendments() {
        Arbitrary<Input> amendment = Combinators.combine(
                        Arbitraries.of(Kind.class),
                        Arbitraries.longs().between(0, 400),
                        Arbitraries.integers().between(1, 3),
                        Arbitraries.integers().between(1, 4))
                .as((kind, refund, quantity, line) -> amend(kind, refund, units(quantity, line)));
        return Arbitraries.oneOf(amendment, amendment, amendment, Arbitraries.of(INPUTS))
                .list()
                .ofMaxSize(25);
    }
}
