package dev.checkstand.payment.rest;

import static java.util.Objects.requireNonNull;

import dev.checkstand.events.CustomerId;
import dev.checkstand.events.OrderId;
import dev.checkstand.events.PaymentState;
import dev.checkstand.events.PaymentState.Standing;
import dev.checkstand.events.Provider;
import dev.checkstand.payment.domain.Card;
import dev.checkstand.payment.domain.Concern;
import dev.checkstand.payment.domain.Payment;
import dev.checkstand.payment.domain.Terms;
import java.util.Currency;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A payment. Its figures are those that the order was last told.
 *
 * @param status the standing; until there is one, PENDING, or NOT_NEEDED for a total of zero
 * @param orderVersion the latest version of the order that has been seen
 * @param refundDue what has yet to go back
 * @param concerns what needs an operator
 */
public record PaymentView(
        OrderId orderId,
        Provider provider,
        @Nullable CustomerId customerId,
        String status,
        @Nullable Standing standing,
        int revision,
        int orderVersion,
        Currency currency,
        long total,
        long owed,
        long paid,
        long refunded,
        long refundedOutside,
        long refundDue,
        @Nullable String reference,
        @Nullable String declineCode,
        List<Concern> concerns) {

    static PaymentView of(Payment payment) {
        Terms terms = requireNonNull(payment.terms());
        PaymentState told = payment.told();
        Card card = payment.card();
        return new PaymentView(
                payment.orderId(),
                card == null ? Provider.WALLET : card.tender().provider(),
                terms.customerId(),
                told != null ? told.standing().name() : terms.total() == 0 ? "NOT_NEEDED" : "PENDING",
                payment.standing(),
                told == null ? 0 : told.revision(),
                terms.version(),
                terms.currency(),
                terms.total(),
                terms.owed(),
                told == null ? 0 : told.paid(),
                told == null ? 0 : told.refunded(),
                told == null ? 0 : told.refundedOutside(),
                payment.refundDue(),
                card == null ? null : card.evidence().reference(),
                told == null ? null : told.declineCode(),
                Concern.of(payment));
    }
}
