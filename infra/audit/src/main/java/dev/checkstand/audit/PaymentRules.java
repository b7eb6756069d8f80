package dev.checkstand.audit;

import static dev.checkstand.audit.Finding.Kind.LEDGER;
import static dev.checkstand.audit.Finding.Kind.PAYMENT;

import org.jspecify.annotations.Nullable;

/** An order against its payment, and the payment against the ledger. */
final class PaymentRules {
    private PaymentRules() {}

    static void checkBooks(Dossier.Payment payment, Rules rules) {
        Dossier.Booked booked = payment.booked();
        boolean onOperatorsWord = payment.ruledOn() && booked.charged() == 0;
        // Money that a dispute took counts as refunded once the dispute is lost, which the ledger does not show.
        long disputed = payment.refunded() - booked.refunded();
        rules.require(
                (booked.charged() == payment.paid() || onOperatorsWord)
                        && 0 <= disputed
                        && disputed <= booked.chargedBack(),
                LEDGER,
                "has paid %d and got back %d, but the ledger says %d and %d",
                payment.paid(),
                payment.refunded(),
                booked.charged(),
                booked.refunded());
        rules.require(
                payment.paid() <= payment.total() && payment.refunded() <= payment.paid(),
                PAYMENT,
                "has paid %d of %d, and got back %d",
                payment.paid(),
                payment.total(),
                payment.refunded());
    }

    static void check(Dossier.Order order, Dossier.@Nullable Payment payment, Rules rules) {
        if (payment == null) {
            rules.require(order.total() == 0, PAYMENT, "is %s, but has no payment", order.status());
            return;
        }
        rules.require(
                order.paid() == payment.paid() && order.refunded() == payment.refunded(),
                PAYMENT,
                "has heard of %d paid and %d refunded, but its payment has %d and %d",
                order.paid(),
                order.refunded(),
                payment.paid(),
                payment.refunded());
        if (order.sold() || order.calledOff()) {
            long kept = payment.paid() - payment.refunded();
            long due = Math.max(0, order.owed() - payment.refundedOutside());
            rules.require(kept == due, PAYMENT, "is %s and owes %d, but the shop keeps %d", order.status(), due, kept);
        }
    }
}
