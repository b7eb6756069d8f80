package dev.checkstand.console.show;

import dev.checkstand.console.api.Trouble;
import io.quarkus.qute.TemplateExtension;
import java.math.BigDecimal;
import java.text.NumberFormat;
import java.util.Currency;
import java.util.Locale;
import java.util.regex.Pattern;

/** Amounts as people read and type them. The services count in minor units. */
@TemplateExtension
public final class Amounts {
    private static final Pattern TYPED = Pattern.compile("[0-9]{1,16}(\\.[0-9]{0,16})?|\\.[0-9]{1,16}");
    private static final BigDecimal LARGEST = BigDecimal.valueOf((1L << 53) - 1);

    private Amounts() {}

    /** British symbols tell the dollars apart: £12.50, US$12.50, JP¥1,250. */
    public static String money(Long minorUnits, Currency currency) {
        NumberFormat format = NumberFormat.getCurrencyInstance(Locale.UK);
        format.setCurrency(currency);
        format.setMinimumFractionDigits(decimals(currency));
        format.setMaximumFractionDigits(decimals(currency));
        return format.format(BigDecimal.valueOf(minorUnits, decimals(currency)))
                .replaceFirst("(?<=[A-Z]{3})(?=[0-9])", "\u00a0");
    }

    /** As it would be typed. */
    public static String plain(Long minorUnits, Currency currency) {
        return BigDecimal.valueOf(minorUnits, decimals(currency)).toPlainString();
    }

    /** A comma is refused, because 1,250 means different amounts in different countries. */
    public static long parse(String typed, Currency currency, String label) {
        if (!TYPED.matcher(typed).matches()) {
            throw new Trouble(
                    400,
                    "%s must be written like %s, with no comma, sign or symbol"
                            .formatted(label, plain(1250L, currency)));
        }
        BigDecimal minorUnits = new BigDecimal(typed).movePointRight(decimals(currency));
        if (minorUnits.scale() > 0) {
            throw new Trouble(
                    400, "%s has too many decimals: %s has %d".formatted(label, currency, decimals(currency)));
        }
        if (minorUnits.compareTo(LARGEST) > 0) {
            throw new Trouble(400, label + " is too large");
        }
        return minorUnits.longValueExact();
    }

    private static int decimals(Currency currency) {
        return Math.max(0, currency.getDefaultFractionDigits());
    }
}
