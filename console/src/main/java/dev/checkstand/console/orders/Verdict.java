package dev.checkstand.console.orders;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.checkstand.console.payments.Payment;
import dev.checkstand.console.show.Amounts;
import dev.checkstand.console.show.Words;
import java.util.Currency;
import org.jspecify.annotations.Nullable;

/** The answer to "did the customer pay?". */
public record Verdict(String tone, String headline, String remark) {
    static final Verdict NONE = new Verdict("plain", "No answer", "Neither orders nor payments can say");

    static Verdict of(Payment payment) {
        Verdict verdict = of(
                payment.standing(),
                payment.currency(),
                payment.total(),
                payment.owed(),
                payment.paid(),
                payment.refunded());
        Payment.Ruling ruling = payment.verdict();
        boolean providerIsFinal =
                "SUCCEEDED".equals(payment.providerPhase()) || "CANCELLED".equals(payment.providerPhase());
        return ruling == null || providerIsFinal || payment.needsReview()
                ? verdict
                : new Verdict(
                        "warn",
                        verdict.headline(),
                        "On the word of " + ruling.signature().actor() + ", not yet the provider's");
    }

    static Verdict of(Order order) {
        return of(
                order.payment().standing(),
                order.currency(),
                order.total(),
                order.owed(),
                order.paid(),
                order.refunded());
    }

    private static Verdict of(
            @Nullable String standing, Currency currency, long total, long owed, long paid, long refunded) {
        if (total == 0) {
            return new Verdict("plain", "Nothing to pay", "The total is zero");
        }
        String due = Amounts.money(total, currency);
        return switch (requireNonNullElse(standing, "")) {
            case "PAID" -> paid(currency, owed, paid, refunded);
            case "UNKNOWN" -> new Verdict("warn", "Unknown", "The provider may have taken " + due);
            case "REVERSED" -> new Verdict("warn", "Reversed", "The money is no longer with the shop");
            case "ACTION_REQUIRED" -> new Verdict("busy", "Not yet", "The customer must act to pay " + due);
            case "DECLINED", "INSUFFICIENT_FUNDS" ->
                new Verdict(
                        "plain",
                        "No",
                        paid > 0 ? "The money is no longer with the shop" : Words.words(requireNonNull(standing)));
            case "VOIDED" -> new Verdict("plain", "No", "Nothing was taken, and nothing can be");
            default -> new Verdict("busy", "Not known yet", "The payment has no outcome so far");
        };
    }

    private static Verdict paid(Currency currency, long owed, long paid, long refunded) {
        String taken = Amounts.money(paid, currency);
        if (paid - refunded > owed) {
            return new Verdict(
                    "warn",
                    "Yes, " + taken,
                    Amounts.money(paid - refunded - owed, currency) + " is yet to be refunded");
        }
        if (refunded >= paid) {
            return new Verdict("plain", "Refunded", "All " + taken + " has gone back");
        }
        return new Verdict(
                "good",
                "Yes, " + taken,
                refunded == 0 ? "Paid in full" : Amounts.money(refunded, currency) + " has gone back");
    }
}
