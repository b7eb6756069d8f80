package dev.checkstand.inventory.domain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.checkstand.events.OrderId;
import dev.checkstand.inventory.domain.Shortfall.AffectedOrder;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class ShortfallTest {
    private static final UUID OLDEST = new UUID(0, 1);
    private static final UUID OLDER = new UUID(0, 2);
    private static final UUID CANCELLED = new UUID(0, 3);
    private static final UUID PARTLY_SHIPPED = new UUID(0, 4);

    @Test
    void theNewestHoldsThatStillStandBearIt() {
        var shortfall = new Shortfall(3);

        shortfall.stepBack(null, 0);
        shortfall.stepBack(CANCELLED, -5);
        shortfall.stepBack(PARTLY_SHIPPED, -4);
        shortfall.stepBack(PARTLY_SHIPPED, 6);
        shortfall.stepBack(CANCELLED, 5);
        shortfall.stepBack(OLDER, 4);
        shortfall.stepBack(OLDEST, 4);

        assertThat(shortfall.orders())
                .containsExactly(
                        new AffectedOrder(new OrderId(PARTLY_SHIPPED), 2, 2),
                        new AffectedOrder(new OrderId(OLDER), 4, 1));
        assertThat(shortfall.isExplained()).isTrue();
    }

    @Test
    void theSearchEndsAtItsLimitOfOrders() {
        var shortfall = new Shortfall(1_000_000);

        for (int n = 0; shortfall.wantsMore(); n++) {
            shortfall.stepBack(new UUID(1, n), 1);
        }

        assertThat(shortfall.orders()).hasSize(1_000);
        assertThat(shortfall.isExplained()).isFalse();
    }

    @Test
    void theSearchEndsAtItsLimitOfMovements() {
        var shortfall = new Shortfall(1);

        for (int n = 0; n < 20_000; n++) {
            assertThat(shortfall.wantsMore()).isTrue();
            shortfall.stepBack(null, 0);
        }

        assertThat(shortfall.wantsMore()).isFalse();
        assertThat(shortfall.isExplained()).isFalse();
    }
}
