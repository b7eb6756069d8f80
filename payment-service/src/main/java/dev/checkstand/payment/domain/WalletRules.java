package dev.checkstand.payment.domain;

import static java.util.Objects.requireNonNull;

import dev.checkstand.events.PaymentState;
import dev.checkstand.events.PaymentState.Standing;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** A wallet pays, and is refunded, in the transaction that learns of the need. */
final class WalletRules {
    private WalletRules() {}

    /** {@code heard} is what the order knows and this database, having been restored, does not. */
    static Decision settle(Payment payment, @Nullable PaymentState heard, ToLongFunction<Account.Wallet> funds) {
        Terms terms = requireNonNull(payment.terms());
        PaymentState told = payment.told();
        Standing standing = payment.standing();
        boolean paidAlready = told != null && told.paid() > 0;
        boolean paidBeforeRestore = heard != null && (heard.paid() > 0 || heard.standing() == Standing.REVERSED);
        boolean payable = paidBeforeRestore || (standing == null && payment.reserved() && !terms.calledOff());
        int floor = heard == null ? 0 : heard.revision();

        if (paidAlready || (payable && canPay(terms, funds))) {
            return pay(payment, floor);
        }
        if (terms.calledOff()) {
            standing = Standing.VOIDED;
        } else if (payable) {
            standing = paidBeforeRestore ? Standing.REVERSED : Standing.INSUFFICIENT_FUNDS;
        } else {
            return Decision.unchanged(payment);
        }
        return Decision.of(payment, Position.nothingTaken(standing).toldOf(payment, floor), List.of());
    }

    /** A wallet payment is in doubt only if a restore lost both it and the deposit that covered it. */
    static Decision resolve(Payment payment, Verdict.Outcome outcome, ToLongFunction<Account.Wallet> funds) {
        return switch (outcome) {
            case SUCCEEDED ->
                canPay(requireNonNull(payment.terms()), funds)
                        ? pay(payment, 0)
                        : Decision.refused(payment, Decision.Refusal.INSUFFICIENT_FUNDS);
            case DECLINED ->
                Decision.of(payment, Position.nothingTaken(Standing.DECLINED).toldOf(payment, 0), List.of());
        };
    }

    /** Takes the total if that has not been done, and returns whatever of it is no longer owed. */
    private static Decision pay(Payment payment, int floor) {
        Terms terms = requireNonNull(payment.terms());
        PaymentState told = payment.told();
        Account wallet = new Account.Wallet(requireNonNull(terms.customerId()), terms.currency());
        long before = told == null ? 0 : told.refunded();
        long refunded = Math.max(before, terms.total() - terms.owed());
        List<Entry> entries = new ArrayList<>(2);
        if (told == null || told.paid() == 0) {
            entries.add(Entry.of(payment, Entry.Kind.CHARGE, terms.total(), wallet, Account.Shop.SALES));
        }
        if (refunded > before) {
            entries.add(Entry.of(payment, Entry.Kind.REFUND, refunded - before, Account.Shop.SALES, wallet));
        }
        return Decision.of(payment, Position.paid(terms.total(), refunded).toldOf(payment, floor), entries);
    }

    private static boolean canPay(Terms terms, ToLongFunction<Account.Wallet> funds) {
        return terms.customerId() != null
                && funds.applyAsLong(new Account.Wallet(terms.customerId(), terms.currency())) >= terms.total();
    }
}
