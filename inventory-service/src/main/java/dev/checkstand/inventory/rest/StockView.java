package dev.checkstand.inventory.rest;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.checkstand.events.Sku;
import dev.checkstand.inventory.domain.Shortfall;
import dev.checkstand.inventory.domain.Shortfall.AffectedOrder;
import dev.checkstand.inventory.domain.StockLevel;
import dev.checkstand.inventory.store.Movements;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * @param available on hand less reserved; negative during a shortfall
 * @param movements the number of the latest movement, up to which the history adds up to these totals
 * @param affectedOrders who bears a shortfall, newest first; left out of lists, and where there is no shortfall
 * @param affectedOrdersComplete false if there are too many, or they lie too far back, for all to be listed
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record StockView(
        Sku sku,
        long onHand,
        long reserved,
        long available,
        long shortfall,
        long movements,
        @Nullable List<AffectedOrder> affectedOrders,
        @Nullable Boolean affectedOrdersComplete) {
    private static final int MOVEMENTS_AT_ONCE = 500;

    static StockView of(StockLevel level) {
        return new StockView(
                level.sku(),
                level.onHand(),
                level.reserved(),
                level.available(),
                level.shortfall(),
                level.movements(),
                null,
                null);
    }

    /** Needs no lock, and a replay gets the same answer: the history up to a given movement never changes. */
    StockView withAffectedOrders(Movements history) {
        if (shortfall == 0) {
            return this;
        }
        // Where missing units were shipped all the same, the count is below zero, and no order is waiting for those.
        var search = new Shortfall(Math.min(shortfall, reserved));
        for (long before = movements + 1; before > 1 && search.wantsMore(); before -= MOVEMENTS_AT_ONCE) {
            history.before(sku, before, MOVEMENTS_AT_ONCE)
                    .forEach(movement -> search.stepBack(movement.orderId(), movement.reservedDelta()));
        }
        return new StockView(
                sku, onHand, reserved, available, shortfall, movements, search.orders(), search.isExplained());
    }
}
