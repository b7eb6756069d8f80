package dev.checkstand.inventory.domain;

import static dev.checkstand.events.OrderStatus.CANCELLED;
import static dev.checkstand.events.OrderStatus.CONFIRMED;
import static dev.checkstand.events.OrderStatus.FULFILLED;
import static dev.checkstand.events.OrderStatus.PENDING;
import static dev.checkstand.inventory.domain.Warehouse.LAMP;
import static dev.checkstand.inventory.domain.Warehouse.MUG;
import static dev.checkstand.inventory.domain.Warehouse.holding;
import static dev.checkstand.inventory.domain.Warehouse.order;
import static dev.checkstand.inventory.domain.Warehouse.state;
import static org.assertj.core.api.Assertions.assertThat;

import dev.checkstand.events.Item;
import dev.checkstand.events.OrderEvent;
import dev.checkstand.events.OrderEvent.OrderAmended;
import dev.checkstand.events.OrderEvent.OrderCancelled;
import dev.checkstand.events.OrderEvent.OrderPlaced;
import dev.checkstand.events.OrderEvent.OrderRestated;
import dev.checkstand.events.Shortage;
import dev.checkstand.events.Sku;
import dev.checkstand.events.StockEvent.StockRejected;
import dev.checkstand.events.StockEvent.StockReleased;
import dev.checkstand.events.StockEvent.StockReserved;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.GenerationMode;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class ReservationSagaTest {
    /** Five mugs are ordered, one is given up, three ship, the last ships, and two come back into stock. */
    private static final List<OrderEvent> A_FULL_LIFE = List.of(
            new OrderPlaced(state(1, 1, PENDING, holding(5, MUG))),
            new OrderRestated(state(1, 2, CONFIRMED, holding(5, MUG))),
            new OrderAmended(state(1, 3, CONFIRMED, holding(4, MUG))),
            new OrderAmended(state(1, 4, CONFIRMED, new Item(MUG, 1, 3, 0))),
            new OrderAmended(state(1, 5, FULFILLED, new Item(MUG, 0, 4, 0))),
            new OrderAmended(state(1, 6, FULFILLED, new Item(MUG, 0, 4, 2))),
            new OrderRestated(state(1, 7, CANCELLED, new Item(MUG, 0, 4, 2))));

    @Test
    void holdsNothingAndNamesEveryShortageWhenOneLineIsShort() {
        var ghost = new Sku("GHOST");
        var warehouse = new Warehouse().stocked(5, MUG).stocked(1, LAMP);

        var answers = warehouse.hears(
                new OrderPlaced(state(1, 1, PENDING, holding(5, MUG), holding(2, LAMP), holding(1, ghost))));

        assertThat(answers)
                .containsExactly(new StockRejected(
                        order(1), 1, List.of(new Shortage(LAMP, 2, 1, true), new Shortage(ghost, 1, 0, false))));
        assertThat(warehouse.level(MUG).reserved()).isZero();
    }

    @Test
    void aRejectionStandsWhenTheOrderIsRestatedAfterADelivery() {
        var warehouse = new Warehouse().stocked(1, MUG);
        var first = warehouse.hears(new OrderPlaced(state(1, 1, PENDING, holding(2, MUG))));

        var again = warehouse.stocked(9, MUG).hears(new OrderRestated(state(1, 1, PENDING, holding(2, MUG))));

        assertThat(again).isEqualTo(first).hasOnlyElementsOfType(StockRejected.class);
    }

    @Test
    void aCancellationThatOvertakesItsOrderLeavesNothingHeld() {
        var warehouse = new Warehouse().stocked(5, MUG);

        assertThat(warehouse.hears(new OrderCancelled(state(1, 2, CANCELLED, holding(0, MUG)))))
                .containsExactly(new StockReleased(order(1), 2));
        assertThat(warehouse.hears(new OrderPlaced(state(1, 1, PENDING, holding(5, MUG)))))
                .isEmpty();
        assertThat(warehouse.level(MUG).reserved()).isZero();
    }

    @Test
    void aPaidOrderThatABackupForgotIsHeldAgainEvenIntoAShortfall() {
        var warehouse = new Warehouse().stocked(1, MUG);

        assertThat(warehouse.hears(new OrderRestated(state(1, 2, CONFIRMED, holding(3, MUG)))))
                .containsExactly(new StockReserved(order(1), 2));
        assertThat(warehouse.level(MUG).shortfall()).isEqualTo(2);
        assertThat(warehouse.hears(new OrderPlaced(state(2, 1, PENDING, holding(1, MUG)))))
                .containsExactly(new StockRejected(order(2), 1, List.of(new Shortage(MUG, 1, 0, true))));
    }

    /** All 7^5 sequences. */
    @Property(generation = GenerationMode.EXHAUSTIVE, tries = 20_000)
    void inEveryOrderAndRepetitionTheStockFollowsTheNewestVersionHeard(
            @ForAll @Size(5) List<@IntRange(max = 6) Integer> heard) {
        var warehouse = new Warehouse().stocked(10, MUG);
        int newest = 0;
        for (int index : heard) {
            warehouse.hears(A_FULL_LIFE.get(index));

            newest = Math.max(newest, index);
            Item totals = A_FULL_LIFE.get(newest).order().items().get(0);
            assertThat(warehouse.level(MUG).reserved()).isEqualTo(totals.held());
            assertThat(warehouse.level(MUG).onHand()).isEqualTo(10 - totals.shipped() + totals.restocked());
        }
    }

    @Property(seed = "1")
    void competingOrdersNeverHoldMoreThanThereIs(@ForAll("placementsAndCancellations") List<OrderEvent> events) {
        var warehouse = new Warehouse().stocked(10, MUG).stocked(6, LAMP);
        for (OrderEvent event : events) {
            warehouse.hears(event);

            for (Sku sku : List.of(MUG, LAMP)) {
                long held = warehouse.reservations.values().stream()
                        .flatMap(reservation -> reservation.items().stream())
                        .filter(item -> item.sku().equals(sku))
                        .mapToLong(Item::held)
                        .sum();
                assertThat(warehouse.level(sku).reserved())
                        .isEqualTo(held)
                        .isLessThanOrEqualTo(warehouse.level(sku).onHand());
            }
        }
    }

    @Provide
    Arbitrary<List<OrderEvent>> placementsAndCancellations() {
        return Combinators.combine(Arbitraries.integers().between(1, 12), Arbitraries.of(true, true, false))
                .<OrderEvent>as((n, placed) -> placed
                        ? new OrderPlaced(state(n, 1, PENDING, holding(1 + n % 4, MUG), holding(1 + n % 3, LAMP)))
                        : new OrderCancelled(state(n, 2, CANCELLED, holding(0, MUG), holding(0, LAMP))))
                .list()
                .ofMaxSize(40);
    }
}
