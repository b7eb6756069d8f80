package dev.checkstand.e2e.fulfilment;

import java.util.ArrayList;
import java.util.List;

/** A shop with one thread and no saga. Each move says whether it is allowed, and is made if so. */
final class ShopModel {
    static final long PRICE = 100;

    static final class Line {
        final int sku;
        final long quantity;
        long shipped;
        long cancelled;
        long returned;

        Line(int sku, long quantity) {
            this.sku = sku;
            this.quantity = quantity;
        }

        long unshipped() {
            return quantity - shipped - cancelled;
        }
    }

    /** An order that was confirmed. */
    final class Sale {
        final List<Line> lines;
        long kept;
        private boolean off;

        private Sale(List<Line> lines) {
            this.lines = lines;
            kept = lines.stream().mapToLong(line -> line.quantity * PRICE).sum();
        }

        String status() {
            return off
                    ? "CANCELLED"
                    : lines.stream().allMatch(line -> line.unshipped() == 0) ? "FULFILLED" : "CONFIRMED";
        }

        boolean ship(Line line, long units) {
            if (off || units > line.unshipped()) {
                return false;
            }
            line.shipped += units;
            onHand[line.sku] -= units;
            return true;
        }

        boolean shipAll() {
            return status().equals("CONFIRMED") && lines.stream().allMatch(line -> ship(line, line.unshipped()));
        }

        boolean giveUp(Line line, long units, long money) {
            if (units > line.unshipped() || !refund(money)) {
                return false;
            }
            line.cancelled += units;
            return true;
        }

        boolean takeBack(Line line, long units, boolean restock, long money) {
            if (units > line.shipped - line.returned || !refund(money)) {
                return false;
            }
            line.returned += units;
            onHand[line.sku] += restock ? units : 0;
            return true;
        }

        boolean refund(long money) {
            if (off || money > kept) {
                return false;
            }
            kept -= money;
            return true;
        }

        boolean cancel() {
            if (lines.stream().anyMatch(line -> line.shipped > 0)) {
                return false;
            }
            off = true;
            kept = 0;
            return true;
        }
    }

    final long[] onHand;
    final List<Sale> sales = new ArrayList<>();

    ShopModel(long... onHand) {
        this.onHand = onHand;
    }

    boolean sell(List<Line> lines) {
        boolean enough =
                lines.stream().allMatch(line -> unshipped(lines, line.sku) <= onHand[line.sku] - reserved(line.sku));
        return enough && sales.add(new Sale(lines));
    }

    boolean recount(int sku, long units, boolean allowShortfall) {
        boolean lowers = units < onHand[sku];
        if (lowers && (units < 0 || (units < reserved(sku) && !allowShortfall))) {
            return false;
        }
        onHand[sku] = units;
        return true;
    }

    long reserved(int sku) {
        return sales.stream()
                .filter(sale -> !sale.off)
                .mapToLong(sale -> unshipped(sale.lines, sku))
                .sum();
    }

    long takings() {
        return sales.stream().mapToLong(sale -> sale.kept).sum();
    }

    private static long unshipped(List<Line> lines, int sku) {
        return lines.stream()
                .filter(line -> line.sku == sku)
                .mapToLong(Line::unshipped)
                .sum();
    }
}
