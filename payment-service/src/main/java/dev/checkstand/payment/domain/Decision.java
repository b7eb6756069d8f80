package dev.checkstand.payment.domain;

import dev.checkstand.events.PaymentEvent;
import dev.checkstand.events.PaymentState;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What follows from one input.
 *
 * @param call to be made once this is committed
 * @param wake whether the provider is to be asked now, and not at the payment's next turn
 * @param refusal why an operator's input changed nothing
 */
public record Decision(
        Payment payment,
        List<Entry> entries,
        List<PaymentEvent> events,
        @Nullable Call call,
        boolean wake,
        @Nullable Refusal refusal) {

    public enum Refusal {
        NOT_IN_DOUBT,
        INSUFFICIENT_FUNDS,
        NO_SUCH_REFUND,
        REFUND_NOT_FAILED
    }

    static Decision unchanged(Payment payment) {
        return of(payment, payment, List.of());
    }

    static Decision refused(Payment payment, Refusal refusal) {
        return new Decision(payment, List.of(), List.of(), null, false, refusal);
    }

    /** Publishes the payment's state if it has changed. */
    static Decision of(Payment before, Payment after, List<Entry> entries) {
        Decision silent = new Decision(after, entries, List.of(), null, false, null);
        return Objects.equals(before.told(), after.told()) ? silent : silent.announced();
    }

    Decision announced() {
        PaymentState told = payment.told();
        return told == null ? this : new Decision(payment, entries, List.of(PaymentEvent.of(told)), call, wake, null);
    }

    Decision waking(boolean needed) {
        return new Decision(payment, entries, events, call, needed, null);
    }

    Decision calling(Card card, Call next) {
        return new Decision(payment.with(card), entries, events, next, false, null);
    }
}
