package dev.checkstand.kit.request;

import dev.checkstand.kit.problem.Problem;
import java.util.Arrays;
import java.util.Currency;
import java.util.Locale;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Checks on a request's parts. In a request record's constructor, the field's name gets its whole path. */
public final class Require {
    private Require() {}

    public static void that(boolean holds, String field, String cause) {
        if (!holds) {
            throw Problem.invalid(field, cause).raise();
        }
    }

    public static void between(long value, long least, long most, String field) {
        if (value < least || value > most) {
            throw Problem.invalid(field, "must be between " + least + " and " + most)
                    .raise();
        }
    }

    /** Text, if there is any, is not blank and no longer than this. */
    public static void text(@Nullable String text, int longest, String field) {
        if (text != null && (text.isBlank() || text.length() > longest)) {
            throw Problem.invalid(field, "must have 1 to " + longest + " characters, not all blank")
                    .raise();
        }
    }

    /** Parses a path or query parameter with a constructor that says what is wrong. */
    public static <T> T parsed(String text, Function<String, T> parser, String field) {
        try {
            return parser.apply(text);
        } catch (IllegalArgumentException e) {
            throw Problem.invalid(field, String.valueOf(e.getMessage())).raise();
        }
    }

    public static <E extends Enum<E>> E oneOf(String text, Class<E> type, String field) {
        try {
            return Enum.valueOf(type, text.toUpperCase(Locale.ROOT));
        } catch (IllegalArgumentException e) {
            throw Problem.invalid(field, "must be one of " + Arrays.toString(type.getEnumConstants()))
                    .raise();
        }
    }

    /** A currency that has a minor unit to count in, which gold and the test codes do not. */
    public static Currency currency(String code) {
        try {
            Currency currency = Currency.getInstance(code);
            if (currency.getDefaultFractionDigits() >= 0 && code.equals(code.toUpperCase(Locale.ROOT))) {
                return currency;
            }
        } catch (IllegalArgumentException unknown) {
            // The JDK's exception has no message.
        }
        throw new IllegalArgumentException("must be an ISO 4217 currency code in capitals, such as GBP");
    }

    /** An id in a path. One that is no UUID names nothing, like any other unknown id. */
    public static UUID id(String text, String what) {
        try {
            return UUID.fromString(text);
        } catch (IllegalArgumentException e) {
            throw Problem.notFound(what + " " + text).raise();
        }
    }
}
