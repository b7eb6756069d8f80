package dev.checkstand.inventory.rest.csv;

import java.util.Locale;

/** The columns that an import reads. */
public enum Column {
    SKU,
    ON_HAND,
    EXPECTED_ON_HAND;

    /** Case, spaces and punctuation do not matter: {@code On Hand} and {@code onHand} name the same column. */
    boolean isNamedBy(String heading) {
        return letters(heading).equalsIgnoreCase(letters(name()));
    }

    public String heading() {
        return name().toLowerCase(Locale.ROOT);
    }

    private static String letters(String text) {
        return text.replaceAll("[^\\p{L}\\p{N}]", "");
    }
}
