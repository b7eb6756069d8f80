package dev.checkstand.inventory.rest;

import dev.checkstand.events.Sku;
import dev.checkstand.inventory.rest.csv.Column;
import dev.checkstand.inventory.rest.csv.Count;
import dev.checkstand.inventory.rest.csv.CountSheet;
import dev.checkstand.inventory.rest.csv.RowErrors;
import dev.checkstand.inventory.store.Catalogue;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Stops an import from creating a SKU that is more likely what a spreadsheet made of something else. */
@Singleton
class Lookalikes {
    private static final int PAGE = 5_000;
    private static final Pattern LEADING_ZEROS = Pattern.compile("^0+(?=\\d+$)");

    private record Sign(Pattern pattern, String cause) {}

    private static final List<Sign> SIGNS = List.of(
            new Sign(
                    Pattern.compile("\uFFFD"),
                    "has bytes that are not UTF-8. Save the file as CSV UTF-8, or name its charset in Content-Type"),
            new Sign(
                    Pattern.compile("^\\d([.,]\\d+)?E\\+\\d+$"),
                    "looks like a long number that a spreadsheet has rounded. Format the column as text"),
            new Sign(Pattern.compile("^#(N/A|REF!|NAME\\?|VALUE!)$"), "is a spreadsheet's error. Mend the formula"),
            new Sign(Pattern.compile("(?i)^((grand |sub)?totals?|sum):?$"), "looks like a row of totals. Remove it"));

    private final Catalogue catalogue;

    Lookalikes(Catalogue catalogue) {
        this.catalogue = catalogue;
    }

    void check(List<Count> creating, CountSheet sheet, RowErrors errors) {
        if (creating.isEmpty()) {
            return;
        }
        Map<String, Count> byName = new HashMap<>();
        for (Count count : creating) {
            byName.put(count.sku().value(), count);
            SIGNS.stream()
                    .filter(sign -> sign.pattern().matcher(count.sku().value()).find())
                    .forEach(sign -> refuse(count, sign.cause(), errors));
        }
        List<Sku> page = catalogue.paddedAfter("", PAGE);
        while (!page.isEmpty()) {
            for (Sku known : page) {
                Count twin =
                        byName.get(LEADING_ZEROS.matcher(known.value().strip()).replaceFirst(""));
                if (twin != null && sheet.countOf(known) == null) {
                    refuse(
                            twin,
                            "may be \"" + known + "\" without its zeros or spaces. Write it as an export does",
                            errors);
                }
            }
            page = catalogue.paddedAfter(page.get(page.size() - 1).value(), PAGE);
        }
    }

    private static void refuse(Count count, String cause, RowErrors errors) {
        errors.add(
                count.row(),
                Column.SKU,
                "DOUBTFUL_SKU",
                count.sku() + " is new, and " + cause + ". If it is meant, create it with a recount first");
    }
}
