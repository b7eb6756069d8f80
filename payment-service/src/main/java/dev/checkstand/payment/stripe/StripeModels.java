package dev.checkstand.payment.stripe;

import com.stripe.model.Charge;
import com.stripe.model.Dispute;
import com.stripe.model.PaymentIntent;
import com.stripe.model.Refund;
import com.stripe.model.StripeError;
import com.stripe.net.ApiResource;
import java.util.List;

/**
 * The SDK builds its JSON readers on first use, megabytes of them, and each thread that comes meanwhile builds its own.
 * A service that starts with hundreds of calls to make would run out of memory.
 */
final class StripeModels {
    private static boolean prepared;

    private StripeModels() {}

    static synchronized void prepare() {
        if (!prepared) {
            for (Class<?> model :
                    List.of(PaymentIntent.class, Charge.class, Refund.class, Dispute.class, StripeError.class)) {
                var unused = ApiResource.INTERNAL_GSON.getAdapter(model);
            }
            prepared = true;
        }
    }
}
