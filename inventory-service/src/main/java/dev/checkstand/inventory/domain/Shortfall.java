package dev.checkstand.inventory.domain;

import dev.checkstand.events.OrderId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Finds the orders that a SKU's missing units were meant for. First come, first served: the units on hand cover the
 * oldest holds, so it walks the SKU's history backwards, for a bounded distance.
 */
public final class Shortfall {
    private static final int MOST_ORDERS = 1_000;
    private static final int MOST_MOVEMENTS = 20_000;

    /** An order that still holds units, of which {@code missing} are not there. */
    public record AffectedOrder(OrderId orderId, long held, long missing) {}

    private final Map<UUID, Long> laterChanges = new HashMap<>();
    private final List<AffectedOrder> orders = new ArrayList<>();
    private long unexplained;
    private int steps;

    public Shortfall(long units) {
        unexplained = units;
    }

    public boolean wantsMore() {
        return !isExplained() && orders.size() < MOST_ORDERS && steps < MOST_MOVEMENTS;
    }

    /** Takes the next older movement. By the time it meets a hold, it has seen all that was shipped or freed of it. */
    public void stepBack(@Nullable UUID order, long reservedDelta) {
        if (order != null && wantsMore()) {
            long held = laterChanges.merge(order, reservedDelta, Long::sum);
            if (reservedDelta > 0 && held > 0) {
                long missing = Math.min(held, unexplained);
                orders.add(new AffectedOrder(new OrderId(order), held, missing));
                unexplained -= missing;
            }
        }
        steps++;
    }

    public List<AffectedOrder> orders() {
        return orders;
    }

    public boolean isExplained() {
        return unexplained == 0;
    }
}
