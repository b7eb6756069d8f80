package dev.checkstand.payment.domain;

import dev.checkstand.events.OrderId;
import dev.checkstand.events.OrderState;
import dev.checkstand.events.OrderStatus;
import dev.checkstand.events.PaymentState;
import dev.checkstand.events.PaymentState.Standing;
import dev.checkstand.events.Provider;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * All that this service knows of one order.
 *
 * @param terms absent until the order itself has been seen: its reservation can come first
 * @param told what the order service was last told
 * @param card absent if a wallet pays
 */
public record Payment(
        OrderId orderId,
        @Nullable Terms terms,
        boolean reserved,
        @Nullable PaymentState told,
        @Nullable Card card) {

    public static Payment unseen(OrderId orderId) {
        return new Payment(orderId, null, false, null, null);
    }

    public @Nullable Standing standing() {
        return told == null ? null : told.standing();
    }

    /** What has yet to go back to the customer. */
    public long refundDue() {
        return told == null || terms == null ? 0 : told.excessOver(terms.owed());
    }

    /** Since when a card may have been charged without the provider saying so. */
    public @Nullable Instant doubtSince() {
        return card == null ? null : card.evidence().doubtSince();
    }

    /** Whether a person may overrule it. */
    boolean isInDoubt() {
        return standing() == Standing.UNKNOWN || standing() == Standing.REVERSED;
    }

    Payment with(Card changed) {
        return new Payment(orderId, terms, reserved, told, changed);
    }

    Payment telling(PaymentState state) {
        return new Payment(orderId, terms, reserved, state, card);
    }

    Payment withStock() {
        return new Payment(orderId, terms, true, told, card);
    }

    /** Ignores an older version. A live order that is past pending has its stock, whether or not that was heard. */
    Payment following(OrderState order, Instant now) {
        if (terms != null && order.version() <= terms.version()) {
            return this;
        }
        boolean held = order.status() != OrderStatus.PENDING && !order.status().calledOff();
        boolean byCard = order.tender().provider() != Provider.WALLET && order.total() > 0;
        Card stirred = card != null ? card.with(card.evidence().stirred(now)) : byCard ? Card.of(order, now) : null;
        return new Payment(orderId, Terms.of(order, terms), reserved || held, told, stirred);
    }

    /** Whether the order has heard something that this database does not know: it was restored from a backup. */
    boolean isBehind(PaymentState heard) {
        if (told == null || heard.revision() != told.revision()) {
            return told == null || heard.revision() > told.revision();
        }
        return heard.standing() != told.standing()
                || heard.paid() != told.paid()
                || heard.refunded() != told.refunded();
    }
}
