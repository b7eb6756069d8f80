package dev.checkstand.inventory.rest.csv;

import dev.checkstand.events.Sku;
import java.util.regex.Pattern;

/**
 * A SKU in a spreadsheet. An apostrophe shields a start that would run as a formula, and a space at either end. It is
 * taken off again only where it shields something, so {@code 'TIS-1} stays as it was typed.
 */
final class SkuCell {
    /** Spaces and invisible characters, then the signs that start a formula, also in their full-width forms. */
    private static final String RISKY = "[" + Cells.BLANKS + "=+\\-@＝＋－＠]";

    private static final Pattern RISKY_START = Pattern.compile("^" + RISKY);
    private static final Pattern SHIELDED_START = Pattern.compile("^'+(" + RISKY + "|\\d+\\z)");
    private static final Pattern BLANK_END = Pattern.compile("[" + Cells.BLANKS + "]'*+\\z");

    /** How other programs keep a spreadsheet from dropping leading zeros. */
    private static final Pattern TEXT_FORMULA = Pattern.compile("=\"([^\"]*)\"");

    private SkuCell() {}

    static String write(Sku sku) {
        String name = sku.value();
        boolean start =
                RISKY_START.matcher(name).find() || SHIELDED_START.matcher(name).find();
        return (start ? "'" : "") + name + (BLANK_END.matcher(name).find() ? "'" : "");
    }

    /** The cell is already trimmed. */
    static Sku read(String cell) {
        var formula = TEXT_FORMULA.matcher(cell);
        if (formula.matches()) {
            return new Sku(formula.group(1));
        }
        int start = SHIELDED_START.matcher(cell).find() ? 1 : 0;
        int end = cell.length() - (BLANK_END.matcher(cell).find() ? 1 : 0);
        return new Sku(cell.substring(start, end));
    }
}
