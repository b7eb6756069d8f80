package baseline;

import java.util.Arrays;
import java.util.Comparator;

/** The body of POST /orders. Lines are kept in SKU order, so reservations cannot deadlock. */
public record Order(String customerId, String currency, Line[] lines) {

    public record Line(String sku, int quantity, long unitPrice) {
        public Line {
            if (sku == null || quantity <= 0 || unitPrice < 0) {
                throw new IllegalArgumentException("a line needs a sku, a quantity and a unitPrice");
            }
        }
    }

    public Order {
        if (customerId == null || currency == null || lines == null || lines.length == 0) {
            throw new IllegalArgumentException("an order needs a customerId, a currency and lines");
        }
        Arrays.sort(lines, Comparator.comparing(Line::sku));
    }

    long total() {
        long total = 0;
        for (Line line : lines) {
            total = Math.addExact(total, Math.multiplyExact(line.unitPrice(), line.quantity()));
        }
        return total;
    }

    String[] skus() {
        return Arrays.stream(lines).map(Line::sku).toArray(String[]::new);
    }

    int[] quantities() {
        return Arrays.stream(lines).mapToInt(Line::quantity).toArray();
    }

    long[] unitPrices() {
        return Arrays.stream(lines).mapToLong(Line::unitPrice).toArray();
    }
}
