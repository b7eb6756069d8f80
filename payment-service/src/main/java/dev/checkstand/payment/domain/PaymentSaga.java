package dev.checkstand.payment.domain;

import dev.checkstand.events.PaymentState;
import dev.checkstand.payment.domain.Decision.Refusal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The saga from the payment service's side. An input only adds to what is known. The standing, the ledger entries and
 * the next call then follow from that knowledge, which is why the order and repetition of inputs do not matter.
 */
public final class PaymentSaga implements Input.Table {
    /**
     * What a decision may depend on besides the payment.
     *
     * @param reviewAfter how long an outcome may be unknown before an operator is asked
     */
    public record World(Instant now, Duration reviewAfter, ToLongFunction<Account.Wallet> funds) {}

    private final Payment payment;
    private final World world;

    private PaymentSaga(Payment payment, World world) {
        this.payment = payment;
        this.world = world;
    }

    public static Decision decide(Payment payment, Input input, World world) {
        return input.consult(new PaymentSaga(payment, world));
    }

    @Override
    public Decision on(Input.OrderSeen seen) {
        Payment current = payment.following(seen.order(), world.now());
        PaymentState heard = seen.order().payment();
        Decision decision = heard != null && current.isBehind(heard) ? catchUp(current, heard) : settle(current);
        return seen.restated() ? decision.announced() : decision;
    }

    @Override
    public Decision on(Input.StockHeld held) {
        return settle(payment.withStock());
    }

    /** Every turn begins with a look, so that no money moves on old knowledge. */
    @Override
    public Decision on(Input.Due due) {
        Decision decision = settle(payment).waking(false);
        Card card = payment.card();
        return card != null && card.evidence().reference() != null
                ? CardCalls.make(Call.Kind.LOOK, decision, world.now())
                : callNext(decision, null);
    }

    /** The reply to any but the latest call comes from a replica that lost its lease, and may be out of date. */
    @Override
    public Decision on(Input.Answered answered) {
        Card card = payment.card();
        if (card == null || !card.attempts().awaits(answered.call())) {
            return Decision.unchanged(payment).waking(card != null);
        }
        Decision decision =
                settle(payment.with(CardCalls.hear(payment, answered, world))).waking(false);
        return answered.reply() instanceof Reply.Silent
                ? decision
                : callNext(decision, answered.call().kind());
    }

    @Override
    public Decision on(Input.Notified notified) {
        Card card = payment.card();
        boolean known = card == null
                || (notified.aboutOutcome()
                        && (card.evidence().isFinal() || card.attempts().isConfirming()));
        return Decision.unchanged(payment).waking(!known);
    }

    @Override
    public Decision on(Input.TimePassed passed) {
        return settle(payment).waking(false);
    }

    @Override
    public Decision on(Input.Resolved resolved) {
        Card card = payment.card();
        if (!payment.isInDoubt()) {
            return Decision.refused(payment, Refusal.NOT_IN_DOUBT);
        }
        if (card == null) {
            return WalletRules.resolve(payment, resolved.outcome(), world.funds());
        }
        Verdict verdict = new Verdict(resolved.outcome(), CardRules.trouble(payment), resolved.signature());
        return settle(payment.with(card.with(verdict).with(card.evidence().overruled(world.now()))));
    }

    @Override
    public Decision on(Input.RefundClosed closed) {
        Card card = payment.card();
        if (card == null || card.refunds().request(closed.number()).isEmpty()) {
            return Decision.refused(payment, Refusal.NO_SUCH_REFUND);
        }
        if (!card.refunds().awaitsOperator(closed.number())) {
            return Decision.refused(payment, Refusal.REFUND_NOT_FAILED);
        }
        return settle(payment.with(card.with(card.refunds().closed(closed, payment.refundDue()))
                .with(card.evidence().stirred(world.now()))));
    }

    private Decision settle(Payment known) {
        if (known.terms() == null || known.terms().total() == 0) {
            return Decision.of(payment, known, List.of());
        }
        if (known.card() == null) {
            return WalletRules.settle(known, null, world.funds());
        }
        Payment after = CardRules.settle(known, world);
        return Decision.of(payment, after, CardEntries.between(payment, after))
                .waking(CardCalls.needed(after, world.now()).isPresent());
    }

    /** A wallet's restored balance predates the payment, so it pays again. A card's provider knows what was paid. */
    private Decision catchUp(Payment known, PaymentState heard) {
        Card card = known.card();
        return card == null
                ? WalletRules.settle(known, heard, world.funds())
                : settle(known.telling(heard).with(card.with(card.evidence().adopting(heard, world.now()))));
    }

    /** A call that did not help is not repeated at once. It waits for the next turn. */
    private Decision callNext(Decision decision, Call.@Nullable Kind justMade) {
        return CardCalls.needed(decision.payment(), world.now())
                .filter(kind -> kind != justMade)
                .map(kind -> CardCalls.make(kind, decision, world.now()))
                .orElse(decision);
    }
}
