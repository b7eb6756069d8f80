package dev.checkstand.payment.stripe;

import dev.checkstand.events.Money;
import java.math.BigDecimal;
import java.util.Currency;
import java.util.Optional;
import java.util.Set;

/** Stripe counts in hundredths, whatever ISO 4217 says (so ISK and UGX are sent times 100), except in these currencies. */
final class StripeAmounts {
    private static final Set<String> WHOLE = Set.of(
            "BIF", "CLP", "DJF", "GNF", "JPY", "KMF", "KRW", "MGA", "PYG", "RWF", "VND", "VUV", "XAF", "XOF", "XPF");
    private static final Set<String> THOUSANDTHS = Set.of("BHD", "JOD", "KWD", "OMR", "TND");

    private StripeAmounts() {}

    /** Empty if Stripe cannot count this finely. Rounding would charge what the order did not ask for. */
    static Optional<Long> toStripe(Money money) {
        BigDecimal amount = BigDecimal.valueOf(money.amount()).movePointRight(shift(money.currency()));
        return amount.stripTrailingZeros().scale() > 0 ? Optional.empty() : Optional.of(amount.longValueExact());
    }

    static long fromStripe(long amount, Currency currency) {
        return BigDecimal.valueOf(amount).movePointLeft(shift(currency)).longValue();
    }

    private static int shift(Currency currency) {
        String code = currency.getCurrencyCode();
        int digits = WHOLE.contains(code) ? 0 : THOUSANDTHS.contains(code) ? 3 : 2;
        return digits - currency.getDefaultFractionDigits();
    }
}
