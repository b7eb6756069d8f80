package dev.checkstand.payment.rest;

import dev.checkstand.payment.domain.Input;
import dev.checkstand.payment.saga.Cashier;
import dev.checkstand.payment.store.Payments;
import dev.checkstand.payment.stripe.StripeWebhooks;
import io.smallrye.common.annotation.Blocking;
import jakarta.annotation.security.PermitAll;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/providers/stripe/webhook")
@Tag(name = "Payments")
public class WebhookResource {
    public record Received(boolean received) {}

    private final StripeWebhooks webhooks;
    private final Payments payments;
    private final Cashier cashier;

    WebhookResource(StripeWebhooks webhooks, Payments payments, Cashier cashier) {
        this.webhooks = webhooks;
        this.payments = payments;
        this.cashier = cashier;
    }

    /** A Stripe account may serve other systems too, so an unknown payment is no error. */
    @POST
    @PermitAll
    @Blocking
    @Operation(summary = "Take a hint from Stripe; authenticated by its signature alone")
    public CompletionStage<Received> receive(String body, @HeaderParam("Stripe-Signature") @Nullable String signature) {
        return webhooks.read(body, signature)
                .flatMap(hint -> payments.findByReference(hint.reference())
                        .map(payment -> cashier.submit(payment.orderId(), new Input.Notified(hint.aboutOutcome()))))
                .map(decided -> decided.thenApply(decision -> new Received(true)))
                .orElse(CompletableFuture.completedFuture(new Received(true)));
    }
}
