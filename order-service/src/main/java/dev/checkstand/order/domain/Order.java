package dev.checkstand.order.domain;

import dev.checkstand.events.Item;
import dev.checkstand.events.OrderId;
import dev.checkstand.events.OrderState;
import dev.checkstand.events.OrderStatus;
import dev.checkstand.events.PaymentState;
import dev.checkstand.events.Sku;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An order, and the figures that follow from it. Only the {@link OrderSaga} changes one. */
public record Order(OrderId id, Purchase purchase, Progress progress) {

    public OrderStatus status() {
        return progress.status();
    }

    public long total() {
        return purchase.total().amount();
    }

    public long paid() {
        PaymentState payment = progress.payment();
        return payment == null ? 0 : payment.paid();
    }

    public long refunded() {
        PaymentState payment = progress.payment();
        return payment == null ? 0 : payment.refunded();
    }

    /** What the customer is to have paid in the end. */
    public long owed() {
        return status().calledOff() ? 0 : total() - progress.fulfilment().refunds();
    }

    /** What the customer is still to get back. */
    public long refunding() {
        PaymentState payment = progress.payment();
        return payment == null ? 0 : payment.excessOver(owed());
    }

    /** What a further refund may be. Those under way count as spent, and so do those made on the provider's side. */
    public long refundable() {
        PaymentState payment = progress.payment();
        return payment != null && payment.standing() == PaymentState.Standing.PAID
                ? Math.max(0, owed() - payment.refundedOutside())
                : 0;
    }

    public boolean awaitsInventory() {
        return progress.stock().answered() < progress.stock().asked();
    }

    /** Whether the payment service owes an answer: the outcome, a refund, or its word that nothing was taken. */
    public boolean awaitsPayment() {
        PaymentState payment = progress.payment();
        if (payment == null) {
            return total() > 0;
        }
        return switch (payment.standing()) {
            case PAID -> refunding() > 0;
            case REVERSED -> status().calledOff() && (payment.paid() == 0 || refunding() > 0);
            case ACTION_REQUIRED, UNKNOWN, INSUFFICIENT_FUNDS, DECLINED -> status().calledOff();
            case VOIDED -> false;
        };
    }

    /** Since when another service has owed an answer. Waiting for a customer or an operator does not count. */
    public @Nullable Instant waitingSince() {
        Reminder reminder = progress.reminder();
        return reminder != null && (awaitsInventory() || awaitsPayment()) ? reminder.since() : null;
    }

    /** When the order next needs a {@link Input.Tick}. */
    public @Nullable Instant dueAt() {
        Reminder reminder = progress.reminder();
        if (reminder == null) {
            return null;
        }
        return canExpire() && purchase.deadline().isBefore(reminder.next()) ? purchase.deadline() : reminder.next();
    }

    boolean canExpire() {
        return status() == OrderStatus.PENDING || status() == OrderStatus.ACTION_REQUIRED;
    }

    /** An order that waits for a person is restated too, in case word of what they did was lost. */
    boolean needsReminders() {
        return canExpire() || status() == OrderStatus.NEEDS_REVIEW || awaitsInventory() || awaitsPayment();
    }

    Order with(Progress next) {
        return new Order(id, purchase, next);
    }

    /** What the other services are told. Metadata and free text are no part of it. */
    public OrderState state() {
        return new OrderState(
                id,
                progress.version(),
                status(),
                progress.reason(),
                purchase.customerId(),
                purchase.total().currency(),
                total(),
                owed(),
                purchase.tender(),
                purchase.placedAt(),
                purchase.deadline(),
                items(),
                progress.payment());
    }

    private List<Item> items() {
        Map<Sku, Item> items = new LinkedHashMap<>();
        int number = 0;
        for (Purchase.Line line : purchase.lines()) {
            Fulfilment.Tally tally = progress.fulfilment().of(++number);
            if (line.stocked()) {
                long held = status().calledOff() ? 0 : tally.unshipped(line);
                items.merge(line.sku(), new Item(line.sku(), held, tally.shipped(), tally.restocked()), Order::sum);
            }
        }
        return List.copyOf(items.values());
    }

    private static Item sum(Item a, Item b) {
        return new Item(a.sku(), a.held() + b.held(), a.shipped() + b.shipped(), a.restocked() + b.restocked());
    }
}
