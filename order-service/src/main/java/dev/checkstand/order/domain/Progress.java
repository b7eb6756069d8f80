package dev.checkstand.order.domain;

import dev.checkstand.events.OrderStatus;
import dev.checkstand.events.PaymentState;
import dev.checkstand.events.Reason;
import dev.checkstand.events.Shortage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How far an order has come.
 *
 * @param version rises with each change that is published
 * @param payment the latest that the payment service has said
 * @param reminder null once the order waits for nothing
 */
public record Progress(
        OrderStatus status,
        @Nullable Reason reason,
        int version,
        Fulfilment fulfilment,
        Stock stock,
        @Nullable PaymentState payment,
        @Nullable Reminder reminder) {

    /** The version that inventory must reach, the one it has reached, and what it could not hold. */
    public record Stock(int asked, int answered, List<Shortage> shortages) {}

    static final Progress NEW =
            new Progress(OrderStatus.PENDING, null, 1, Fulfilment.NONE, new Stock(1, 0, List.of()), null, null);

    Progress next(OrderStatus newStatus, @Nullable Reason newReason) {
        return new Progress(newStatus, newReason, version + 1, fulfilment, stock, payment, reminder);
    }

    Progress with(Fulfilment amended) {
        return new Progress(status, reason, version, amended, stock, payment, reminder);
    }

    Progress with(PaymentState heard) {
        return new Progress(status, reason, version, fulfilment, stock, heard, reminder);
    }

    Progress remindedBy(@Nullable Reminder newReminder) {
        return new Progress(status, reason, version, fulfilment, stock, payment, newReminder);
    }

    Progress askingInventory() {
        var asking = new Stock(version, stock.answered(), stock.shortages());
        return new Progress(status, reason, version, fulfilment, asking, payment, reminder);
    }

    /** Inventory is ahead only if this database was restored. The order's next version must then still be news. */
    Progress answeredByInventory(int answered, List<Shortage> shortages) {
        var heard = new Stock(stock.asked(), Math.max(stock.answered(), answered), shortages);
        return new Progress(status, reason, Math.max(version, answered), fulfilment, heard, payment, reminder);
    }
}
