package dev.checkstand.inventory.rest.csv;

import static dev.checkstand.inventory.domain.StockLevel.MAX_UNITS;

import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A whole number of units, as spreadsheets of any locale show it: 1200, 1200.00, 1 200, 1.200,00, 1.200E+03. */
final class UnitsCell {
    private static final int LONGEST = 40;
    private static final Pattern AMBIGUOUS = Pattern.compile("(?U)(?!0)\\d{1,3}[.,]\\d{3}");
    private static final Pattern WHOLE = Pattern.compile(
            "(?U)(?<units>\\d+|(?!0)\\d{1,3}(?<mark>[.,'’\\p{Zs}])\\d{3}(\\k<mark>\\d{3})*)((?!\\k<mark>)[.,]0+)?");
    private static final Pattern SCIENTIFIC = Pattern.compile("\\d([.,]\\d+)?[Ee]\\+?\\d\\d?");
    private static final Pattern NEGATIVE = Pattern.compile("-\\d{1,16}");
    private static final Pattern MARKS = Pattern.compile("(?U)\\D");

    private UnitsCell() {}

    /**
     * The cell is already trimmed. What is thrown continues a sentence that begins with the column's name. A count can
     * stand below zero after a shortfall, so an export can have one.
     */
    static long read(String cell) {
        if (NEGATIVE.matcher(cell).matches()) {
            return Long.parseLong(cell);
        }
        if (cell.isEmpty()) {
            throw new IllegalArgumentException("is empty. Write 0 for none");
        }
        if (AMBIGUOUS.matcher(cell).matches()) {
            throw refusal(cell, "could have a decimal mark or a thousands separator. Write digits only");
        }
        BigDecimal units = cell.length() > LONGEST ? null : number(cell);
        if (units == null || units.stripTrailingZeros().scale() > 0) {
            throw refusal(cell, "must be a whole number, 0 or more, with no sign or unit");
        }
        if (units.scale() < 0) {
            throw refusal(cell, "may have been rounded. Format the column to show every digit");
        }
        if (units.compareTo(BigDecimal.valueOf(MAX_UNITS)) > 0) {
            throw refusal(cell, "must be at most " + MAX_UNITS);
        }
        return units.longValue();
    }

    private static @Nullable BigDecimal number(String cell) {
        var whole = WHOLE.matcher(cell);
        if (whole.matches()) {
            return new BigDecimal(MARKS.matcher(whole.group("units")).replaceAll(""));
        }
        return SCIENTIFIC.matcher(cell).matches() ? new BigDecimal(cell.replace(',', '.')) : null;
    }

    private static IllegalArgumentException refusal(String cell, String cause) {
        return new IllegalArgumentException(Cells.quote(cell) + " " + cause);
    }
}
