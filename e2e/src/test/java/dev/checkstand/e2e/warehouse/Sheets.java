package dev.checkstand.e2e.warehouse;

import static dev.checkstand.client.Service.INVENTORY;
import static java.util.stream.Collectors.joining;

import dev.checkstand.client.Request;
import java.util.Map;
import java.util.stream.IntStream;

/** Files of counts, as requests that import them. */
final class Sheets {
    private Sheets() {}

    static Request importOf(String file) {
        return new Request(INVENTORY, "POST", "/stock/imports", Map.of("Content-Type", "text/csv"), file);
    }

    /** The SKUs PREFIX-0, PREFIX-1 and so on, each with the same count. */
    static String many(String prefix, int rows, long onHand) {
        return IntStream.range(0, rows)
                .mapToObj(n -> prefix + "-" + n + "," + onHand + "\n")
                .collect(joining("", "sku,on_hand\n", ""));
    }
}
