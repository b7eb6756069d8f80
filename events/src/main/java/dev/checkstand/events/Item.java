package dev.checkstand.events;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;

/**
 * An order's running totals for one stocked SKU, over all the lines that name it. The last two are left out of
 * JSON while they are 0, which about halves an item.
 *
 * @param held units to keep aside now
 * @param shipped units that have ever left
 * @param restocked units that have ever come back into stock
 */
public record Item(
        Sku sku,
        long held,

        @JsonInclude(Include.NON_DEFAULT) @JsonSetter(nulls = Nulls.AS_EMPTY)
        long shipped,

        @JsonInclude(Include.NON_DEFAULT) @JsonSetter(nulls = Nulls.AS_EMPTY)
        long restocked) {
    public Item {
        if (held < 0 || restocked < 0 || shipped < restocked) {
            throw new IllegalArgumentException("units cannot be negative, or come back without having left");
        }
    }
}
