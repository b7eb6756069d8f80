package dev.checkstand.payment.stripe;

import com.stripe.Stripe;
import com.stripe.StripeClient;
import com.stripe.exception.StripeException;
import dev.checkstand.kit.db.Transactions;
import dev.checkstand.payment.domain.Call;
import dev.checkstand.payment.domain.CardProvider;
import dev.checkstand.payment.domain.Reply;
import jakarta.inject.Singleton;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Cards through Stripe. It never repeats a call by itself: after any doubt, the payment's next turn looks first. */
@Singleton
public class StripeProvider implements CardProvider {
    private static final Logger LOG = Logger.getLogger(StripeProvider.class);
    private static final int CONNECT_MILLIS = 5_000;

    static {
        Stripe.enableTelemetry = false;
    }

    private final Transactions transactions;
    private final @Nullable StripeCalls calls;
    private final AtomicBoolean keyRefused = new AtomicBoolean();

    StripeProvider(StripeConfig config, Transactions transactions) {
        this.transactions = transactions;
        calls = config.secretKey()
                .map(key -> new StripeCalls(StripeClient.builder()
                        .setApiKey(key.strip())
                        .setApiBase(config.url()
                                .map(url -> url.toString().replaceFirst("/+$", ""))
                                .orElse(Stripe.LIVE_API_BASE))
                        .setConnectTimeout(CONNECT_MILLIS)
                        .setReadTimeout(Math.toIntExact(config.timeout().toMillis()))
                        .setMaxNetworkRetries(0)
                        .build()))
                .orElse(null);
    }

    @Override
    public Reply perform(Call call) {
        transactions.requireNone("Calling Stripe");
        if (calls == null) {
            return call.kind() == Call.Kind.OPEN
                    ? new Reply.Refused("stripe_not_configured")
                    : new Reply.Silent("CHECKSTAND_STRIPE_SECRET_KEY is not set", false);
        }
        StripeModels.prepare();
        try {
            return switch (call.kind()) {
                case OPEN -> calls.open(call);
                case CONFIRM -> calls.confirm(call);
                case LOOK -> calls.look(call);
                case CANCEL -> calls.cancel(call);
                case REFUND -> calls.refund(call);
            };
        } catch (StripeException e) {
            return silence(e);
        }
    }

    /** The exception's message is left out: it can quote a reply, with its client secret, or part of the key. */
    private Reply silence(StripeException failure) {
        int status = Objects.requireNonNullElse(failure.getStatusCode(), 0);
        if ((status == 401 || status == 403) && !keyRefused.getAndSet(true)) {
            LOG.errorf("Stripe refuses CHECKSTAND_STRIPE_SECRET_KEY (HTTP %d), so card payments wait", status);
        }
        String cause = status == 0 ? "no answer" : "HTTP " + status;
        return new Reply.Silent(failure.getCode() == null ? cause : cause + " " + failure.getCode(), status >= 500);
    }
}
