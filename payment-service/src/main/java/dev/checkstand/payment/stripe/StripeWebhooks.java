package dev.checkstand.payment.stripe;

import com.fasterxml.jackson.databind.JsonNode;
import com.stripe.exception.SignatureVerificationException;
import com.stripe.net.Webhook;
import dev.checkstand.kit.json.Json;
import dev.checkstand.kit.problem.Problem;
import jakarta.inject.Singleton;
import java.io.UncheckedIOException;
import java.time.Clock;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Checks a webhook's signature and takes only an id from it, since its content may be stale or of any API version. */
@Singleton
public class StripeWebhooks {
    /** Which payment to look at, and whether it is its outcome that changed. */
    public record Hint(String reference, boolean aboutOutcome) {}

    private final Optional<String> secret;
    private final Clock clock;

    StripeWebhooks(StripeConfig config, Clock clock) {
        secret = config.webhookSecret().map(String::strip);
        this.clock = clock;
    }

    /** Empty for an event that is about no payment, or only tells of one that was opened. */
    public Optional<Hint> read(String body, @Nullable String signature) {
        verify(body, Objects.toString(signature, ""));
        JsonNode event = parse(body);
        String type = event.path("type").asText();
        boolean aboutOutcome = type.startsWith("payment_intent.");
        JsonNode reference = event.path("data").path("object").path(aboutOutcome ? "id" : "payment_intent");
        return reference.isTextual() && !type.equals("payment_intent.created")
                ? Optional.of(new Hint(reference.asText(), aboutOutcome))
                : Optional.empty();
    }

    private void verify(String body, String signature) {
        String key = secret.orElseThrow(() -> Problem.of(
                        400, "WEBHOOKS_NOT_CONFIGURED", "Set CHECKSTAND_STRIPE_WEBHOOK_SECRET to receive webhooks")
                .raise());
        try {
            Webhook.Signature.verifyHeader(body, signature, key, Webhook.DEFAULT_TOLERANCE, clock);
        } catch (SignatureVerificationException | NumberFormatException | IndexOutOfBoundsException e) {
            // The SDK throws the last two at a malformed header.
            throw Problem.of(400, "BAD_SIGNATURE", "Stripe-Signature is missing, wrong or over five minutes old")
                    .about("Stripe-Signature")
                    .raise();
        }
    }

    private static JsonNode parse(String body) {
        try {
            return Json.read(body, JsonNode.class);
        } catch (UncheckedIOException e) {
            throw Problem.invalid("body", "must be a Stripe event, in JSON").raise();
        }
    }
}
