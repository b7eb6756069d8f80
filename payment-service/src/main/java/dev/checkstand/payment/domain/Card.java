package dev.checkstand.payment.domain;

import dev.checkstand.events.OrderState;
import dev.checkstand.events.Tender;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * All that only a card payment has.
 *
 * @param startBy when the last tenth of the order's time begins: a later charge would likely have to be refunded
 */
public record Card(
        Tender tender,
        Instant startBy,
        Evidence evidence,
        Refunds refunds,
        @Nullable Verdict verdict,
        Attempts attempts) {

    static Card of(OrderState order, Instant now) {
        Duration tenth = Duration.between(order.placedAt(), order.deadline()).dividedBy(10);
        return new Card(
                order.tender(), order.deadline().minus(tenth), Evidence.none(now), Refunds.NONE, null, Attempts.NONE);
    }

    boolean awaitsCustomer() {
        return evidence.is(Charge.Phase.NEEDS_ACTION)
                || (tender.method() == null
                        && (evidence.is(Charge.Phase.NEEDS_METHOD) || evidence.is(Charge.Phase.UNCONFIRMED)));
    }

    boolean ruled(Verdict.Outcome outcome) {
        return verdict != null && verdict.outcome() == outcome;
    }

    Verdict.@Nullable Outcome verdictDespite(Concern trouble) {
        return verdict != null && verdict.despite() == trouble ? verdict.outcome() : null;
    }

    Card with(Evidence changed) {
        return new Card(tender, startBy, changed, refunds, verdict, attempts);
    }

    Card with(Refunds changed) {
        return new Card(tender, startBy, evidence, changed, verdict, attempts);
    }

    Card with(Verdict changed) {
        return new Card(tender, startBy, evidence, refunds, changed, attempts);
    }

    Card with(Attempts changed) {
        return new Card(tender, startBy, evidence, refunds, verdict, changed);
    }
}
