package dev.checkstand.payment.stripe;

import com.stripe.StripeClient;
import com.stripe.exception.CardException;
import com.stripe.exception.InvalidRequestException;
import com.stripe.exception.StripeException;
import com.stripe.model.Dispute;
import com.stripe.model.PaymentIntent;
import com.stripe.model.Refund;
import com.stripe.model.StripeCollection;
import com.stripe.net.RequestOptions;
import com.stripe.param.DisputeListParams;
import com.stripe.param.PaymentIntentConfirmParams;
import com.stripe.param.PaymentIntentCreateParams;
import com.stripe.param.PaymentIntentCreateParams.AutomaticPaymentMethods;
import com.stripe.param.PaymentIntentCreateParams.AutomaticPaymentMethods.AllowRedirects;
import com.stripe.param.PaymentIntentRetrieveParams;
import com.stripe.param.RefundCreateParams;
import com.stripe.param.RefundListParams;
import com.stripe.service.V1Services;
import dev.checkstand.events.Tender;
import dev.checkstand.payment.domain.Call;
import dev.checkstand.payment.domain.Charge;
import dev.checkstand.payment.domain.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;

/** Each {@link Call} in Stripe's API. A definite no is a reply; whatever is thrown leaves the outcome open. */
final class StripeCalls {
    private static final Reply TOO_FINE = new Reply.Refused("amount_too_precise");
    private static final long PAGE = 100;

    private final V1Services stripe;

    StripeCalls(StripeClient client) {
        stripe = client.v1();
    }

    /** Stripe judges the minimum: it depends on the currency in which the shop's account settles. */
    Reply open(Call call) throws StripeException {
        Optional<Long> amount = StripeAmounts.toStripe(call.money());
        if (amount.isEmpty()) {
            return TOO_FINE;
        }
        Tender tender = call.tender();
        // Stripe will not confirm without a return URL while a method that redirects is allowed.
        boolean redirects = tender.returnUrl() != null || tender.method() == null;
        var params = PaymentIntentCreateParams.builder()
                .setAmount(amount.get())
                .setCurrency(call.money().currency().getCurrencyCode().toLowerCase(Locale.ROOT))
                .setPaymentMethod(tender.method())
                .setCustomer(tender.customer())
                .setAutomaticPaymentMethods(AutomaticPaymentMethods.builder()
                        .setEnabled(true)
                        .setAllowRedirects(redirects ? AllowRedirects.ALWAYS : AllowRedirects.NEVER)
                        .build())
                .putMetadata("order_id", call.orderId().toString())
                .build();
        try {
            return seen(call, stripe.paymentIntents().create(params, keyed(call)));
        } catch (CardException | InvalidRequestException e) {
            return refused(e);
        }
    }

    Reply confirm(Call call) throws StripeException {
        var params = PaymentIntentConfirmParams.builder()
                .setReturnUrl(call.tender().returnUrl())
                .build();
        try {
            return seen(call, stripe.paymentIntents().confirm(call.reference(), params, keyed(call)));
        } catch (CardException e) {
            return refused(e);
        } catch (InvalidRequestException e) {
            // It may be invalid because an earlier confirmation has worked.
            Reply.Seen seen = look(call);
            return seen.charge().phase() == Charge.Phase.UNCONFIRMED ? refused(e) : seen;
        }
    }

    Reply cancel(Call call) throws StripeException {
        try {
            return seen(call, stripe.paymentIntents().cancel(call.reference()));
        } catch (InvalidRequestException tooLate) {
            return look(call);
        }
    }

    Reply refund(Call call) throws StripeException {
        Optional<Long> amount = StripeAmounts.toStripe(call.money());
        if (amount.isEmpty()) {
            return TOO_FINE;
        }
        var params = RefundCreateParams.builder()
                .setPaymentIntent(call.reference())
                .setAmount(amount.get())
                .putMetadata(StripeObjects.REFUND_NUMBER, Integer.toString(call.refund()))
                .build();
        try {
            return new Reply.Refunding(
                    StripeObjects.refund(call, stripe.refunds().create(params, keyed(call))));
        } catch (CardException | InvalidRequestException e) {
            return refused(e);
        }
    }

    Reply.Seen look(Call call) throws StripeException {
        PaymentIntent intent = stripe.paymentIntents()
                .retrieve(
                        call.reference(),
                        PaymentIntentRetrieveParams.builder()
                                .addExpand("latest_charge")
                                .build());
        if (!"succeeded".equals(intent.getStatus())) {
            return seen(call, intent);
        }
        var charge = intent.getLatestChargeObject();
        List<Dispute> disputes = charge != null && Boolean.TRUE.equals(charge.getDisputed())
                ? stripe.disputes()
                        .list(DisputeListParams.builder()
                                .setPaymentIntent(intent.getId())
                                .setLimit(PAGE)
                                .build())
                        .getData()
                : List.of();
        return new Reply.Seen(StripeObjects.charge(call, intent, refundsOf(intent), disputes));
    }

    /** The SDK's own pager would turn a failure into an unchecked exception. */
    private List<Refund> refundsOf(PaymentIntent intent) throws StripeException {
        var params = RefundListParams.builder().setPaymentIntent(intent.getId()).setLimit(PAGE);
        List<Refund> refunds = new ArrayList<>();
        while (true) {
            StripeCollection<Refund> page = stripe.refunds().list(params.build());
            refunds.addAll(page.getData());
            if (!Boolean.TRUE.equals(page.getHasMore())) {
                return refunds;
            }
            params.setStartingAfter(refunds.get(refunds.size() - 1).getId());
        }
    }

    private static Reply.Seen seen(Call call, PaymentIntent intent) {
        return new Reply.Seen(StripeObjects.charge(call, intent, List.of(), List.of()));
    }

    private static Reply refused(StripeException refusal) {
        return new Reply.Refused(
                Objects.requireNonNullElse(StripeObjects.code(refusal.getStripeError()), "invalid_request"));
    }

    private static RequestOptions keyed(Call call) {
        return RequestOptions.builder().setIdempotencyKey(call.key()).build();
    }
}
