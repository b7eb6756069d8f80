package dev.checkstand.events;

import org.jspecify.annotations.Nullable;

/**
 * How an order is to be paid.
 *
 * @param method the provider's payment method; without one, the customer pays in the browser
 * @param customer the provider's id for the customer, which a saved method needs
 * @param returnUrl where the customer's bank sends them back to
 * @param sealingKey the order service's public key, with which a client secret is {@link Seal sealed}
 */
public record Tender(
        Provider provider,
        @Nullable String method,
        @Nullable String customer,
        @Nullable String returnUrl,
        @Nullable String sealingKey) {
    public static final Tender WALLET = new Tender(Provider.WALLET, null, null, null, null);
}
