package dev.checkstand.console.payments;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.checkstand.console.show.Words;
import java.time.Instant;
import java.util.Currency;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An order's payment, as the payment service shows it. Lists leave out all from {@code providerPhase} on.
 *
 * @param concerns what needs an operator
 * @param providerPhase what the provider last said
 */
public record Payment(
        String orderId,
        String provider,
        @Nullable String customerId,
        @Nullable String standing,
        Currency currency,
        long total,
        long owed,
        long paid,
        long refunded,
        long refundDue,
        @Nullable String reference,
        List<String> concerns,
        @Nullable String providerPhase,
        @Nullable Ruling verdict,
        List<Attempt> attempts,
        List<Refund> refunds) {

    private static final String REFUND_FAILED = "REFUND_FAILED";
    private static final int LATEST_ATTEMPTS = 6;

    public Payment {
        attempts = requireNonNullElse(attempts, List.of());
        refunds = requireNonNullElse(refunds, List.of());
    }

    public record Signature(
            String actor, Instant at, @Nullable String note) {}

    public record Ruling(String outcome, Signature signature) {}

    public record Closure(String remedy, Signature signature) {}

    /** A call to the provider. */
    public record Attempt(String kind, Instant at, @Nullable String result) {
        public String purpose() {
            return switch (kind) {
                case "OPEN" -> "Set up the payment";
                case "CONFIRM" -> "Charge the card";
                case "LOOK" -> "Look the payment up";
                case "CANCEL" -> "Cancel the payment";
                default -> Words.words(kind);
            };
        }

        public String outcome() {
            if (result == null) {
                return "No reply so far";
            }
            String code = result.replaceFirst(":.*", "");
            return Words.words(code) + result.substring(code.length());
        }

        public boolean isUnclear() {
            return result == null || result.startsWith("UNKNOWN");
        }
    }

    /** One that was made on the provider's side has no number. */
    public record Refund(
            @Nullable Integer number,
            long amount,
            String status,
            @Nullable Instant at,
            @Nullable String reference,
            @Nullable String failure,
            @Nullable Closure closure) {}

    public boolean needsReview() {
        return concerns.stream().anyMatch(concern -> !concern.equals(REFUND_FAILED));
    }

    public boolean hasFailedRefund() {
        return concerns.contains(REFUND_FAILED);
    }

    public String doubt() {
        return concerns.stream()
                .filter(concern -> !concern.equals(REFUND_FAILED))
                .map(Payment::explain)
                .collect(joining(" "));
    }

    public List<Refund> failedRefunds() {
        return refunds.stream()
                .filter(refund ->
                        refund.status().equals("FAILED") && refund.number() != null && refund.closure() == null)
                .toList();
    }

    public List<Attempt> latestAttempts() {
        return attempts.subList(Math.max(0, attempts.size() - LATEST_ATTEMPTS), attempts.size());
    }

    private static String explain(String concern) {
        return switch (concern) {
            case "PAYMENT_UNKNOWN" -> "The provider has not said whether the money was taken.";
            case "NEVER_CHARGED" -> "The order was confirmed, and no money came.";
            case "DISPUTED" -> "The customer has disputed the charge.";
            case "REFUNDED_OUTSIDE" -> "All the money went back on the provider's side, and the order still stands.";
            default -> Words.words(concern) + ".";
        };
    }
}
