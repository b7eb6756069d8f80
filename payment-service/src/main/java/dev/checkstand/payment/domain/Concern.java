package dev.checkstand.payment.domain;

import dev.checkstand.events.PaymentState.Standing;
import java.util.ArrayList;
import java.util.List;

/** What cannot be put right without a person. */
public enum Concern {
    /** The provider has not said, for too long, whether money moved. */
    PAYMENT_UNKNOWN,
    /** The order was confirmed, on an operator's word or before a restore, and no money came. */
    NEVER_CHARGED,
    DISPUTED,
    /** All the money went back on the provider's side, and the order still stands. */
    REFUNDED_OUTSIDE,
    REFUND_FAILED;

    public static List<Concern> of(Payment payment) {
        Card card = payment.card();
        List<Concern> concerns = new ArrayList<>(0);
        if (payment.standing() == Standing.UNKNOWN) {
            concerns.add(PAYMENT_UNKNOWN);
        } else if (payment.standing() == Standing.REVERSED) {
            Concern trouble = card == null ? NEVER_CHARGED : CardRules.trouble(payment);
            if (trouble != null && (card == null || card.verdictDespite(trouble) == null)) {
                concerns.add(trouble);
            }
        }
        if (card != null && payment.refundDue() > 0 && card.refunds().anyAwaitsOperator()) {
            concerns.add(REFUND_FAILED);
        }
        return concerns;
    }
}
