package dev.checkstand.stack;

import java.net.URI;
import java.util.HashMap;
import java.util.Map;

/**
 * Where card payments go: to a given URL, else to Stripe itself if there is a key, else to the sandbox.
 *
 * @param settings what the payment service must be told on top of the user's own settings
 */
public record Cards(boolean useSandbox, Map<String, String> settings) {
    public static final String URL = "CHECKSTAND_STRIPE_URL";
    public static final String SECRET_KEY = "CHECKSTAND_STRIPE_SECRET_KEY";
    public static final String WEBHOOK_SECRET = "CHECKSTAND_STRIPE_WEBHOOK_SECRET";

    static Cards choose(Map<String, String> given, URI sandbox, DataFolder data) {
        boolean hasUrl = isSet(given, URL);
        if (!hasUrl && isSet(given, SECRET_KEY)) {
            return new Cards(false, Map.of());
        }
        var settings = new HashMap<>(Map.of(
                URL,
                sandbox.toString(),
                SECRET_KEY,
                "sk_test_" + data.secret("stripe-key"),
                WEBHOOK_SECRET,
                "whsec_" + data.secret("stripe-webhook")));
        settings.keySet().removeIf(name -> isSet(given, name));
        return new Cards(!hasUrl, Map.copyOf(settings));
    }

    private static boolean isSet(Map<String, String> given, String name) {
        return !given.getOrDefault(name, "").isBlank();
    }
}
