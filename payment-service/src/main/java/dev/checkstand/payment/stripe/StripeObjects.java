package dev.checkstand.payment.stripe;

import com.stripe.model.Dispute;
import com.stripe.model.PaymentIntent;
import com.stripe.model.Refund;
import com.stripe.model.StripeError;
import dev.checkstand.events.Seal;
import dev.checkstand.payment.domain.Call;
import dev.checkstand.payment.domain.Charge;
import dev.checkstand.payment.domain.Charge.Phase;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads Stripe's objects in the domain's words. A status that Stripe adds later reads as still under way. */
final class StripeObjects {
    /** The metadata by which a refund is known again after its reply was lost. */
    static final String REFUND_NUMBER = "checkstand_refund";

    private StripeObjects() {}

    static Charge charge(Call call, PaymentIntent intent, List<Refund> refunds, List<Dispute> disputes) {
        Phase phase = switch (intent.getStatus()) {
            case "requires_confirmation" -> Phase.UNCONFIRMED;
            case "requires_payment_method" -> Phase.NEEDS_METHOD;
            case "requires_action" -> Phase.NEEDS_ACTION;
            case "succeeded" -> Phase.SUCCEEDED;
            case "canceled" -> Phase.CANCELLED;
            default -> Phase.PROCESSING;
        };
        String key = call.tender().sealingKey();
        boolean forCustomer = phase == Phase.NEEDS_ACTION || call.tender().method() == null;
        return new Charge(
                intent.getId(),
                phase,
                code(intent.getLastPaymentError()),
                forCustomer && key != null ? Seal.close(intent.getClientSecret(), key) : null,
                refunds.stream().map(refund -> refund(call, refund)).toList(),
                // An inquiry, whose statuses begin with warning_, withdraws nothing.
                sum(call, disputes, Set.of("needs_response", "under_review")),
                sum(call, disputes, Set.of("lost")));
    }

    static Charge.Refund refund(Call call, Refund refund) {
        Charge.Refund.Status status = switch (refund.getStatus()) {
            case "succeeded" -> Charge.Refund.Status.SUCCEEDED;
            case "failed", "canceled" -> Charge.Refund.Status.FAILED;
            default -> Charge.Refund.Status.PENDING;
        };
        // Anyone with the dashboard can edit metadata.
        String number = refund.getMetadata() == null ? "" : refund.getMetadata().getOrDefault(REFUND_NUMBER, "");
        return new Charge.Refund(
                refund.getId(),
                number.matches("\\d{1,9}") ? Integer.parseInt(number) : 0,
                StripeAmounts.fromStripe(refund.getAmount(), call.money().currency()),
                status,
                refund.getFailureReason());
    }

    /** The issuer's reason if there is one, else Stripe's. */
    static @Nullable String code(@Nullable StripeError error) {
        return error == null ? null : error.getDeclineCode() != null ? error.getDeclineCode() : error.getCode();
    }

    private static long sum(Call call, List<Dispute> disputes, Set<String> statuses) {
        long amount = disputes.stream()
                .filter(dispute -> statuses.contains(dispute.getStatus()))
                .mapToLong(Dispute::getAmount)
                .sum();
        return StripeAmounts.fromStripe(amount, call.money().currency());
    }
}
