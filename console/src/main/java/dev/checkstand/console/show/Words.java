package dev.checkstand.console.show;

import dev.checkstand.console.api.Urls;
import io.quarkus.qute.TemplateExtension;
import java.util.Locale;

/** The services' codes as words. A code that is new to the console still reads well. */
@TemplateExtension
public final class Words {
    private Words() {}

    /** NEEDS_REVIEW is "Needs review", and StockReserved is "Stock reserved". */
    public static String words(String code) {
        String text = code.replaceAll("(?<=[a-z])(?=[A-Z])|_", " ").toLowerCase(Locale.ROOT);
        return text.isEmpty()
                ? text
                : text.substring(0, 1).toUpperCase(Locale.ROOT)
                        + text.substring(1).replace(" sku", " SKU");
    }

    /** The CSS class that colours a status. */
    public static String tone(String status) {
        return switch (status) {
            case "CONFIRMED", "FULFILLED", "PAID", "SUCCEEDED", "REPLAYED", "DELIVERED" -> "good";
            case "PENDING", "ACTION_REQUIRED" -> "busy";
            case "NEEDS_REVIEW", "UNKNOWN", "REVERSED", "WAITING" -> "warn";
            case "REJECTED", "DECLINED", "INSUFFICIENT_FUNDS", "FAILED" -> "bad";
            default -> "plain";
        };
    }

    /** The end of an id, since those made at about the same time start alike. */
    public static String tail(String id) {
        return id.length() <= 12 ? id : "…" + id.substring(id.length() - 12);
    }

    public static String encoded(String text) {
        return Urls.encode(text);
    }
}
