package dev.checkstand.payment.domain;

import dev.checkstand.events.PaymentEvent;
import dev.checkstand.events.PaymentState;
import dev.checkstand.events.PaymentState.Standing;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;

/** The saga from the payment service's side. */
public final class PaymentSaga {
    private PaymentSaga() {}

    public static Decision decide(Payment before, Input input, ToLongFunction<Account.Wallet> funds) {
        Terms terms = before.terms();
        boolean restated = false;
        if (input instanceof Input.OrderSeen seen) {
            restated = seen.restated();
            terms = terms == null || seen.order().version() > terms.version() ? Terms.of(seen.order()) : terms;
        }
        Payment payment = new Payment(
                before.orderId(), terms, before.reserved() || input instanceof Input.StockHeld, before.told());
        if (terms == null || terms.total() == 0 || terms.customerId() == null) {
            return new Decision(payment, List.of(), List.of());
        }
        var wallet = new Account.Wallet(terms.customerId(), terms.currency());
        PaymentState told = payment.told();
        List<Entry> entries = new ArrayList<>();
        Position position;
        if (told != null && told.paid() > 0) {
            position = new Position(Standing.PAID, told.paid(), told.refunded());
        } else if (terms.calledOff()) {
            position = Position.nothingTaken(Standing.VOIDED);
        } else if (told != null) {
            position = Position.nothingTaken(told.standing());
        } else if (!payment.reserved()) {
            return new Decision(payment, List.of(), List.of());
        } else if (funds.applyAsLong(wallet) < terms.total()) {
            position = Position.nothingTaken(Standing.INSUFFICIENT_FUNDS);
        } else {
            entries.add(new Entry(
                    Entry.Kind.CHARGE,
                    terms.money(terms.total()),
                    wallet,
                    Account.Shop.SALES,
                    payment.orderId(),
                    null));
            position = new Position(Standing.PAID, terms.total(), 0);
        }
        long excess = position.paid() - position.refunded() - terms.owed();
        if (excess > 0) {
            entries.add(new Entry(
                    Entry.Kind.REFUND, terms.money(excess), Account.Shop.SALES, wallet, payment.orderId(), null));
            position = new Position(Standing.PAID, position.paid(), position.refunded() + excess);
        }
        if (told != null && position.at(payment.orderId(), told.revision()).equals(told)) {
            return new Decision(payment, entries, restated ? List.of(PaymentEvent.of(told)) : List.of());
        }
        PaymentState state = position.at(payment.orderId(), told == null ? 1 : told.revision() + 1);
        return new Decision(payment.telling(state), entries, List.of(PaymentEvent.of(state)));
    }
}
