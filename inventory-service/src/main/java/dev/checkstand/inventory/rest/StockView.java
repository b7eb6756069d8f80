package dev.checkstand.inventory.rest;

import dev.checkstand.events.Sku;
import dev.checkstand.inventory.domain.StockLevel;

/**
 * @param available on hand less reserved; negative during a shortfall
 * @param movements the number of the latest movement, up to which the history adds up to these totals
 */
public record StockView(Sku sku, long onHand, long reserved, long available, long shortfall, long movements) {
    static StockView of(StockLevel level) {
        return new StockView(
                level.sku(), level.onHand(), level.reserved(), level.available(), level.shortfall(), level.movements());
    }
}
