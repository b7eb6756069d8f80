package dev.checkstand.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What must be true of one order. A service that still owes the order an answer is not held to it yet. */
final class Rules {
    private final UUID id;
    private final List<Finding> findings = new ArrayList<>();

    private Rules(UUID id) {
        this.id = id;
    }

    static List<Finding> brokenBy(Dossier dossier) {
        var rules = new Rules(dossier.id());
        Dossier.Order order = dossier.order();
        Dossier.Payment payment = dossier.payment();
        if (payment != null) {
            PaymentRules.checkBooks(payment, rules);
        }
        if (order == null) {
            rules.require(dossier.reservation() == null, Finding.Kind.ORPHAN, "has a reservation, but no order");
            rules.require(
                    payment == null,
                    Finding.Kind.ORPHAN,
                    "has a payment, but no order%s",
                    payment == null ? "" : "; the shop keeps " + (payment.paid() - payment.refunded()));
            rules.require(dossier.amendments().isEmpty(), Finding.Kind.ORPHAN, "has amendments, but no order");
            return rules.findings;
        }
        rules.require(
                !order.overdue(),
                Finding.Kind.OVERDUE,
                "is %s, and has waited too long for %s",
                order.status(),
                order.awaiting());
        TotalsRules.check(order, dossier.amendments(), rules);
        if (!order.awaiting().contains("inventory")) {
            ReservationRules.check(order, dossier.reservation(), rules);
        }
        if (!order.awaiting().contains("payment")) {
            PaymentRules.check(order, payment, rules);
        }
        return rules.findings;
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be this module's only use of its library.
    void require(boolean holds, Finding.Kind kind, String otherwise, @Nullable Object... values) {
        if (!holds) {
            findings.add(new Finding(kind, id.toString(), String.format(Locale.ROOT, otherwise, values)));
        }
    }
}
