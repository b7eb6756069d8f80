package dev.checkstand.payment.domain;

import static java.util.Objects.requireNonNull;

import dev.checkstand.events.PaymentState.Standing;
import dev.checkstand.payment.domain.Charge.Phase;
import dev.checkstand.payment.domain.Verdict.Outcome;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where a card payment stands, given the provider's evidence, the operator's verdict and the time. */
final class CardRules {
    private CardRules() {}

    static Payment settle(Payment payment, PaymentSaga.World world) {
        Card card = requireNonNull(payment.card());
        if (card.evidence().stale()) {
            return payment;
        }
        Position position =
                card.evidence().is(Phase.SUCCEEDED) ? charged(payment, card) : uncharged(payment, card, world);
        return position == null ? payment : position.toldOf(payment, 0);
    }

    /** Why the money is not with the shop, if the provider says that it is not. */
    static @Nullable Concern trouble(Payment payment) {
        Terms terms = requireNonNull(payment.terms());
        Card card = requireNonNull(payment.card());
        Evidence evidence = card.evidence();
        if (!evidence.is(Phase.SUCCEEDED)) {
            return evidence.hasFailed() || card.awaitsCustomer() ? Concern.NEVER_CHARGED : null;
        }
        if (evidence.disputed() > 0 || (evidence.lost() > 0 && !terms.calledOff())) {
            return Concern.DISPUTED;
        }
        Position figures = figures(terms, card);
        boolean emptied = figures.refundedOutside() > 0 && figures.refunded() == figures.paid();
        return emptied && terms.owed() > 0 ? Concern.REFUNDED_OUTSIDE : null;
    }

    private static Position charged(Payment payment, Card card) {
        Terms terms = requireNonNull(payment.terms());
        Position figures = figures(terms, card);
        Concern trouble = trouble(payment);
        if (trouble == null) {
            return figures;
        }
        Outcome ruling = terms.calledOff() ? null : card.verdictDespite(trouble);
        return ruling == null
                ? figures.as(Standing.REVERSED)
                : ruling == Outcome.SUCCEEDED ? figures : figures.as(Standing.DECLINED);
    }

    /** Null where there is nothing new to tell. */
    private static @Nullable Position uncharged(Payment payment, Card card, PaymentSaga.World world) {
        Terms terms = requireNonNull(payment.terms());
        Evidence evidence = card.evidence();
        // Without a reference, nothing was confirmed and no secret was given out.
        boolean beyondPaying = evidence.is(Phase.CANCELLED) || evidence.reference() == null;
        if (payment.standing() == Standing.VOIDED || (terms.calledOff() && beyondPaying)) {
            return Position.nothingTaken(Standing.VOIDED);
        }
        if (isThoughtPaid(payment, card)) {
            boolean stands = trouble(payment) == null || card.verdictDespite(Concern.NEVER_CHARGED) != null;
            return stands ? figures(terms, card) : Position.nothingTaken(Standing.REVERSED);
        }
        if (evidence.hasFailed() || card.ruled(Outcome.DECLINED)) {
            String otherwise = card.ruled(Outcome.DECLINED) ? Verdict.DECLINE_CODE : "canceled";
            return Position.declined(Objects.requireNonNullElse(evidence.refusal(), otherwise));
        }
        if (card.awaitsCustomer() && !terms.calledOff()) {
            return new Position(Standing.ACTION_REQUIRED, 0, 0, 0, null, evidence.sealedSecret());
        }
        Instant doubt = evidence.doubtSince();
        boolean overdue = doubt != null && !world.now().isBefore(doubt.plus(world.reviewAfter()));
        return overdue && payment.standing() != Standing.ACTION_REQUIRED
                ? Position.nothingTaken(Standing.UNKNOWN)
                : null;
    }

    /** A restore loses the verdict, but not its trace in what the order has heard. */
    static boolean isThoughtPaid(Payment payment, Card card) {
        return card.verdict() == null
                ? payment.standing() == Standing.PAID || payment.standing() == Standing.REVERSED
                : card.ruled(Outcome.SUCCEEDED);
    }

    /** A lost dispute gave the customer their money back, as a refund on the provider's side does. */
    private static Position figures(Terms terms, Card card) {
        Refunds refunds = card.refunds();
        long outside = refunds.sum(refund -> refund.number() == 0 && refund.status() == Charge.Refund.Status.SUCCEEDED);
        long own = Math.min(terms.total(), refunds.succeeded() - outside + refunds.byHand());
        outside = Math.min(terms.total() - own, outside + card.evidence().lost());
        return new Position(Standing.PAID, terms.total(), own + outside, outside, null, null);
    }
}
