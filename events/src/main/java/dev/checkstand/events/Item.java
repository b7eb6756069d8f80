package dev.checkstand.events;

/**
 * An order's running totals for one stocked SKU, over all the lines that name it.
 *
 * @param held units to keep aside now
 * @param shipped units that have ever left
 * @param restocked units that have ever come back into stock
 */
public record Item(Sku sku, long held, long shipped, long restocked) {
    public Item {
        if (held < 0 || restocked < 0 || shipped < restocked) {
            throw new IllegalArgumentException("units cannot be negative, or come back without having left");
        }
    }
}
