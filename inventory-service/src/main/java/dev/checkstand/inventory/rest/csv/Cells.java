package dev.checkstand.inventory.rest.csv;

import java.util.regex.Pattern;

/** The text of a cell, as a person sees it. */
final class Cells {
    /** Part of a character class: white space, no-break spaces and what has no width. */
    static final String BLANKS = "\\s\\p{Z}\\p{Cf}";

    private static final Pattern PADDING = Pattern.compile("^[%1$s]++|(?<![%1$s])[%1$s]++\\z".formatted(BLANKS));
    private static final int LONGEST_QUOTATION = 40;

    private Cells() {}

    static String trim(String cell) {
        return PADDING.matcher(cell).replaceAll("");
    }

    /** For a message, which a huge cell must not swamp. */
    static String quote(String cell) {
        return '"' + (cell.length() > LONGEST_QUOTATION ? cell.substring(0, LONGEST_QUOTATION) + "..." : cell) + '"';
    }
}
