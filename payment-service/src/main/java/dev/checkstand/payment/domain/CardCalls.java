package dev.checkstand.payment.domain;

import static java.util.Objects.requireNonNull;

import dev.checkstand.payment.domain.Call.Kind;
import dev.checkstand.payment.domain.Charge.Phase;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** What to ask of the provider, and what to keep of its replies. */
final class CardCalls {
    private CardCalls() {}

    /** The call that would move this payment on, if any would. */
    static Optional<Kind> needed(Payment payment, Instant now) {
        Card card = payment.card();
        if (card == null) {
            return Optional.empty();
        }
        Evidence evidence = card.evidence();
        boolean inTime = now.isBefore(card.startBy());
        boolean abandoned = isAbandoned(payment, card, inTime);
        if (evidence.reference() == null) {
            return when(payment.reserved() && inTime && !abandoned, Kind.OPEN);
        }
        if (evidence.stale() || evidence.phase() == null) {
            return Optional.of(Kind.LOOK);
        }
        return switch (evidence.phase()) {
            case UNCONFIRMED ->
                abandoned ? Optional.of(Kind.CANCEL) : when(inTime && !card.awaitsCustomer(), Kind.CONFIRM);
            case NEEDS_METHOD, NEEDS_ACTION, PROCESSING -> when(abandoned, Kind.CANCEL);
            case SUCCEEDED, CANCELLED -> when(owesRefund(payment, card), Kind.REFUND);
        };
    }

    /** Writes the call into the payment, so that its key is committed before it is used. */
    static Decision make(Kind kind, Decision decision, Instant now) {
        Payment payment = decision.payment();
        Terms terms = requireNonNull(payment.terms());
        Card card = requireNonNull(payment.card());
        String reference = card.evidence().reference();
        String key = null;
        long amount = terms.total();
        int refund = 0;
        switch (kind) {
            case OPEN -> key = payment.orderId() + "-open-" + card.attempts().spentKeys();
            case CONFIRM -> {
                key = reference + "-confirm-" + card.attempts().spentKeys();
                card = card.with(card.evidence().confirming(now));
            }
            case REFUND -> {
                if (card.refunds().unsent().isEmpty()) {
                    card = card.with(card.refunds().requesting(uncovered(terms, card), now));
                }
                RefundRequest request = card.refunds().unsent().orElseThrow();
                key = reference + "-refund-" + request.number() + "-" + request.round();
                amount = request.amount();
                refund = request.number();
            }
            case LOOK, CANCEL -> {}
        }
        Call call = new Call(
                card.attempts().nextNumber(),
                kind,
                key,
                payment.orderId(),
                reference,
                card.tender(),
                terms.money(amount),
                refund);
        return decision.calling(card.with(card.attempts().making(call, now)), call);
    }

    static Card hear(Payment payment, Input.Answered answered, PaymentSaga.World world) {
        Card before = requireNonNull(payment.card());
        Card card = before.with(before.attempts().hearing(answered.reply()));
        Call call = answered.call();
        Instant now = world.now();
        if (answered.reply() instanceof Reply.Seen seen) {
            card = card.with(card.evidence().seeing(seen.charge(), card.tender(), now))
                    .with(card.refunds().seeing(seen.charge().refunds(), now));
        } else if (call.kind() == Kind.REFUND) {
            card = card.with(hearOfRefund(requireNonNull(payment.terms()), card.refunds(), answered, world));
        } else if (answered.reply() instanceof Reply.Refused refused
                && (call.kind() == Kind.OPEN || call.kind() == Kind.CONFIRM)) {
            card = card.with(card.evidence().refused(refused.code(), now));
        }
        return card.refunds().made().equals(before.refunds().made())
                ? card
                : card.with(card.evidence().stirred(now));
    }

    private static Refunds hearOfRefund(
            Terms terms, Refunds refunds, Input.Answered answered, PaymentSaga.World world) {
        RefundRequest request = refunds.request(answered.call().refund()).orElseThrow();
        if (answered.reply() instanceof Reply.Refunding refunding) {
            return refunds.seeing(List.of(refunding.refund().numbered(request.number())), world.now());
        }
        if (answered.reply() instanceof Reply.Refused refused) {
            return refunds.with(request.refused(refused.code()));
        }
        if (!(answered.reply() instanceof Reply.Silent silent && silent.keySpent())) {
            return refunds;
        }
        // The first refund may yet turn up. A second is safe only if the provider would refuse to make both.
        long left = terms.total() - refunds.sum(refund -> refund.status() != Charge.Refund.Status.FAILED);
        if (2 * request.amount() > left) {
            return refunds.with(request.underNewKey());
        }
        boolean overdue = !world.now().isBefore(request.at().plus(world.reviewAfter()));
        return overdue ? refunds.with(request.refused("provider_error")) : refunds;
    }

    /** Whether the charge is no longer wanted. Only cancelling it makes sure that it will not be paid. */
    private static boolean isAbandoned(Payment payment, Card card, boolean inTime) {
        Evidence evidence = card.evidence();
        return requireNonNull(payment.terms()).calledOff()
                || evidence.hasFailed()
                || card.ruled(Verdict.Outcome.DECLINED)
                || (CardRules.isThoughtPaid(payment, card) && card.awaitsCustomer())
                || (!inTime && evidence.doubtSince() != null && evidence.is(Phase.UNCONFIRMED));
    }

    /** A disputed charge cannot be refunded until the dispute is over. */
    private static boolean owesRefund(Payment payment, Card card) {
        return payment.told() != null
                && payment.told().paid() > 0
                && card.evidence().disputed() == 0
                && (card.refunds().unsent().isPresent() || uncovered(requireNonNull(payment.terms()), card) > 0);
    }

    private static long uncovered(Terms terms, Card card) {
        return card.refunds().uncovered(terms, card.evidence().lost());
    }

    private static Optional<Kind> when(boolean needed, Kind kind) {
        return needed ? Optional.of(kind) : Optional.empty();
    }
}
