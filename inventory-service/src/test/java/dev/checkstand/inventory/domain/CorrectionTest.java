package dev.checkstand.inventory.domain;

import static dev.checkstand.events.OrderStatus.PENDING;
import static dev.checkstand.inventory.domain.Warehouse.MUG;
import static dev.checkstand.inventory.domain.Warehouse.holding;
import static dev.checkstand.inventory.domain.Warehouse.state;
import static org.assertj.core.api.Assertions.assertThat;

import dev.checkstand.events.OrderEvent.OrderPlaced;
import dev.checkstand.inventory.domain.Correction.Refusal;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class CorrectionTest {
    private static final StockLevel TEN_WITH_SIX_RESERVED = new StockLevel(MUG, 10, 6, 0, 1, 2);

    @Test
    void reservedUnitsCanBeRemovedOnlyOnPurpose() {
        assertThat(refusal(TEN_WITH_SIX_RESERVED, -4, false)).isEmpty();
        assertThat(refusal(TEN_WITH_SIX_RESERVED, -5, false)).contains(Refusal.BELOW_RESERVED);
        assertThat(refusal(TEN_WITH_SIX_RESERVED, -10, true)).isEmpty();
        assertThat(refusal(TEN_WITH_SIX_RESERVED, -11, true)).contains(Refusal.BELOW_ZERO);
    }

    @Test
    void aDeliveryTooSmallToEndAShortfallIsTakenAndShrinksWhatIsTolerated() {
        var shortByFour = new StockLevel(MUG, 2, 6, 4, 1, 2);
        var delivery = new Correction("sam", null, false).adjust(shortByFour, 1);

        assertThat(Correction.refusal(shortByFour, delivery)).isEmpty();
        assertThat(shortByFour.after(delivery).tolerated()).isEqualTo(3);
    }

    @Test
    void aCountCannotOverflow() {
        assertThat(refusal(TEN_WITH_SIX_RESERVED, StockLevel.MAX_UNITS, false)).contains(Refusal.TOO_MANY);
    }

    @Test
    void sellingDoesNotSpoilARecountButADeliveryDoes() {
        var warehouse = new Warehouse().stocked(10, MUG);
        long edition = warehouse.level(MUG).edition();

        warehouse.hears(new OrderPlaced(state(1, 1, PENDING, holding(5, MUG))));
        assertThat(warehouse.level(MUG).edition()).isEqualTo(edition);

        assertThat(warehouse.stocked(1, MUG).level(MUG).edition()).isNotEqualTo(edition);
    }

    private static Optional<Refusal> refusal(StockLevel level, long delta, boolean allowShortfall) {
        return Correction.refusal(level, new Correction("sam", null, allowShortfall).adjust(level, delta));
    }
}
