package dev.checkstand.inventory.rest.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.checkstand.inventory.domain.StockLevel;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;

/** The stock as a file to open in a spreadsheet, edit and import again. */
public final class StockSheet {
    /** Every SKU is quoted, or a spreadsheet that splits at semicolons would find a formula in {@code A;=1}. */
    private static final CSVFormat FORMAT =
            CSVFormat.RFC4180.builder().setQuoteMode(QuoteMode.NON_NUMERIC).get();

    private StockSheet() {}

    /** Excel takes a file for UTF-8 only if it has the byte-order mark. */
    public static byte[] header() {
        return "\uFEFFsku,on_hand,expected_on_hand,reserved\r\n".getBytes(UTF_8);
    }

    /** The count stands twice, so that importing an old export cannot bring back units that have since shipped. */
    public static byte[] rows(List<StockLevel> levels) {
        return levels.stream()
                .map(level ->
                        FORMAT.format(SkuCell.write(level.sku()), level.onHand(), level.onHand(), level.reserved())
                                + FORMAT.getRecordSeparator())
                .collect(joining())
                .getBytes(UTF_8);
    }
}
