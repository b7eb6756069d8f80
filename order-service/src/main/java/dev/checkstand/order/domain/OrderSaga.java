package dev.checkstand.order.domain;

import static dev.checkstand.events.OrderStatus.ACTION_REQUIRED;
import static dev.checkstand.events.OrderStatus.CANCELLED;
import static dev.checkstand.events.OrderStatus.CONFIRMED;
import static dev.checkstand.events.OrderStatus.FULFILLED;
import static dev.checkstand.events.OrderStatus.NEEDS_REVIEW;
import static dev.checkstand.events.OrderStatus.REJECTED;

import dev.checkstand.events.Event;
import dev.checkstand.events.OrderEvent;
import dev.checkstand.events.OrderEvent.OrderAmended;
import dev.checkstand.events.OrderEvent.OrderCancelled;
import dev.checkstand.events.OrderEvent.OrderConfirmed;
import dev.checkstand.events.OrderEvent.OrderPlaced;
import dev.checkstand.events.OrderEvent.OrderRejected;
import dev.checkstand.events.OrderEvent.OrderRestated;
import dev.checkstand.events.OrderEvent.OrderSuspended;
import dev.checkstand.events.OrderId;
import dev.checkstand.events.OrderState;
import dev.checkstand.events.OrderStatus;
import dev.checkstand.events.PaymentState;
import dev.checkstand.events.Reason;
import dev.checkstand.events.Shortage;
import dev.checkstand.events.StockEvent;
import dev.checkstand.events.StockEvent.StockRejected;
import dev.checkstand.events.StockEvent.StockReserved;
import dev.checkstand.order.domain.Amendment.Kind;
import dev.checkstand.order.domain.Refusal.Code;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The saga from the order's side: a pure function of an order, an input and the time. It alone sets a status. */
public final class OrderSaga {
    private final Order order;
    private final Progress progress;
    private final Instant now;

    private OrderSaga(Order order, Instant now) {
        this.order = order;
        this.now = now;
        progress = order.progress();
    }

    public static Decision place(OrderId id, Purchase purchase, String actor) {
        var saga = new OrderSaga(new Order(id, purchase, Progress.NEW), purchase.placedAt());
        return saga.remind(saga.announce(Progress.NEW, OrderPlaced::new, actor, null));
    }

    public static Decision decide(Order order, Input input, Instant now) {
        var saga = new OrderSaga(order, now);
        return saga.remind(input.applyTo(saga));
    }

    Decision on(Input.StockHeard heard) {
        StockEvent event = heard.event();
        if (event.orderVersion() <= progress.stock().answered()) {
            return stay(progress);
        }
        List<Shortage> shortages = event instanceof StockRejected rejected ? rejected.shortages() : List.of();
        Progress answered = progress.answeredByInventory(
                event.orderVersion(), progress.stock().shortages());
        Decision decision = switch (order.status()) {
            case PENDING -> {
                if (!shortages.isEmpty()) {
                    boolean known = shortages.stream().allMatch(Shortage::known);
                    Reason reason = known ? Reason.OUT_OF_STOCK : Reason.UNKNOWN_SKU;
                    yield become(progress.answeredByInventory(event.orderVersion(), shortages), REJECTED, reason);
                }
                yield event instanceof StockReserved && order.total() == 0 ? confirm(answered) : stay(answered);
            }
            // Payment began, so the stock was held. Only a restored inventory denies it, and must hold again.
            case ACTION_REQUIRED, NEEDS_REVIEW, CONFIRMED, FULFILLED ->
                stay(shortages.isEmpty() ? answered : answered.askingInventory());
            case REJECTED, CANCELLED -> stay(answered);
        };
        return decision.because(heard(heard.at(), "inventory", event, null));
    }

    Decision on(Input.PaymentHeard heard) {
        PaymentState payment = heard.event().payment();
        PaymentState earlier = progress.payment();
        if (earlier != null && payment.revision() <= earlier.revision()) {
            return stay(progress);
        }
        Progress told = progress.with(payment);
        // Money that lands after the order is off needs no decision: nothing is owed, so it goes back.
        Decision decision = order.status().calledOff() ? stay(told) : follow(payment, told);
        String detail = payment.declineCode() == null ? payment.standing().name() : payment.declineCode();
        return decision.because(heard(heard.at(), "payment", heard.event(), detail));
    }

    private Decision follow(PaymentState payment, Progress told) {
        return switch (payment.standing()) {
            // Only a restored order can be live when its money has been voided or returned: it had been called off.
            case VOIDED -> become(told, CANCELLED, Reason.EXPIRED);
            case PAID ->
                order.owed() > 0 && payment.refunded() - payment.refundedOutside() == payment.paid()
                        ? become(told, CANCELLED, Reason.EXPIRED)
                        : confirm(told);
            case INSUFFICIENT_FUNDS -> become(told, REJECTED, Reason.INSUFFICIENT_FUNDS);
            case DECLINED -> become(told, REJECTED, Reason.PAYMENT_DECLINED);
            case REVERSED -> become(told, NEEDS_REVIEW, Reason.PAYMENT_REVERSED);
            case UNKNOWN ->
                order.status() == ACTION_REQUIRED ? stay(told) : become(told, NEEDS_REVIEW, Reason.PAYMENT_UNKNOWN);
            // An order that has shipped must not be able to expire.
            case ACTION_REQUIRED ->
                progress.fulfilment().hasShipped()
                        ? become(told, NEEDS_REVIEW, Reason.PAYMENT_REVERSED)
                        : become(told, ACTION_REQUIRED, null);
        };
    }

    Decision on(Input.Tick tick) {
        Reminder reminder = progress.reminder();
        if (order.canExpire() && !now.isBefore(order.purchase().deadline())) {
            return become(progress, CANCELLED, Reason.EXPIRED);
        }
        return reminder == null || now.isBefore(reminder.next())
                ? stay(progress)
                : announce(progress.remindedBy(reminder.sentAt(now)), OrderRestated::new, null, null);
    }

    Decision on(Input.Restate restate) {
        return announce(progress, OrderRestated::new, restate.actor(), null);
    }

    Decision on(Input.Cancel cancel) {
        return switch (order.status()) {
            case CANCELLED -> stay(progress);
            case REJECTED -> refuse(Code.ALREADY_REJECTED, "The order was rejected, so there is nothing to cancel");
            case PENDING, ACTION_REQUIRED, NEEDS_REVIEW, CONFIRMED, FULFILLED ->
                progress.fulfilment().hasShipped()
                        ? refuse(Code.ALREADY_SHIPPED, "Units have shipped. Cancel the other lines, or take a return")
                        : become(progress, CANCELLED, Reason.REQUESTED, cancel.actor());
        };
    }

    /** Until an order has settled, the payment service may still need to learn who is to pay. */
    Decision on(Input.Erase erase) {
        if (order.needsReminders()) {
            return refuse(
                    Code.NOT_SETTLED, "Order " + order.id() + " is still under way. Ask again once it has settled");
        }
        return Decision.quietly(new Order(order.id(), order.purchase().erased(), progress))
                .because(new Happening(now, "order", "Erased", erase.actor(), null));
    }

    Decision on(Input.Amend amend) {
        Amendment amendment = amend.amendment();
        return switch (order.status()) {
            case CONFIRMED, FULFILLED -> amend(amendment);
            // Goods that have left can come back, whatever became of the payment.
            case NEEDS_REVIEW, REJECTED -> amendment.kind() == Kind.RETURN ? amend(amendment) : notConfirmed();
            case PENDING, ACTION_REQUIRED, CANCELLED -> notConfirmed();
        };
    }

    private Decision amend(Amendment asked) {
        Fulfilment before = progress.fulfilment();
        boolean shipsAll = asked.kind() == Kind.SHIPMENT && asked.lines().isEmpty();
        Amendment amendment = shipsAll ? asked.withLines(before.unshipped(order.purchase())) : asked;
        if (shipsAll && amendment.lines().isEmpty()) {
            return refuse(Code.NOTHING_TO_SHIP, "Nothing is left to ship");
        }
        Optional<Refusal> refusal = before.refuseUnits(amendment, order.purchase());
        if (refusal.isPresent()) {
            return Decision.refused(order, refusal.get());
        }
        if (amendment.refund() > order.refundable()) {
            return refuse(
                    Code.REFUND_TOO_LARGE,
                    "Only " + order.refundable() + " minor units of "
                            + order.purchase().total().currency() + " are left to refund");
        }
        Progress amended = progress.with(before.after(amendment));
        Progress next = amended.next(order.status() == CONFIRMED ? paid(amended) : order.status(), progress.reason());
        return announce(
                        next.askingInventory(),
                        OrderAmended::new,
                        amendment.actor(),
                        amendment.kind().name())
                .accepting(amendment);
    }

    private Decision confirm(Progress from) {
        return become(from, paid(from), null);
    }

    private OrderStatus paid(Progress from) {
        Fulfilment fulfilment = from.fulfilment();
        return !fulfilment.lines().isEmpty()
                        && fulfilment.unshipped(order.purchase()).isEmpty()
                ? FULFILLED
                : CONFIRMED;
    }

    private Decision become(Progress from, OrderStatus status, @Nullable Reason reason) {
        return become(from, status, reason, null);
    }

    private Decision become(Progress from, OrderStatus status, @Nullable Reason reason, @Nullable String actor) {
        if (status == from.status() && reason == from.reason()) {
            return stay(from);
        }
        Progress next = from.next(status, reason);
        String detail = reason == null ? null : reason.name();
        return switch (status) {
            case CONFIRMED, FULFILLED -> announce(next, OrderConfirmed::new, actor, detail);
            case ACTION_REQUIRED, NEEDS_REVIEW -> announce(next, OrderSuspended::new, actor, detail);
            case REJECTED -> announce(next.askingInventory(), OrderRejected::new, actor, detail);
            case CANCELLED -> announce(next.askingInventory(), OrderCancelled::new, actor, detail);
            case PENDING -> throw new IllegalArgumentException("no order goes back to PENDING");
        };
    }

    private Decision announce(
            Progress next, Function<OrderState, OrderEvent> type, @Nullable String actor, @Nullable String detail) {
        Order changed = order.with(next);
        OrderEvent event = type.apply(changed.state());
        var happening = new Happening(now, "order", event.getClass().getSimpleName(), actor, detail);
        return new Decision(changed, List.of(event), List.of(happening), null, null);
    }

    /** Starts the reminders afresh for a new version, and ends them once nothing is awaited. */
    private Decision remind(Decision decision) {
        Order after = decision.order();
        Reminder reminder = after.progress().reminder();
        if (!after.needsReminders()) {
            reminder = null;
        } else if (reminder == null || after.progress().version() != progress.version()) {
            reminder = Reminder.startingAt(now);
        }
        return decision.with(after.with(after.progress().remindedBy(reminder)));
    }

    private Decision stay(Progress next) {
        return Decision.quietly(order.with(next));
    }

    private Decision notConfirmed() {
        return refuse(Code.NOT_CONFIRMED, "The order is " + order.status() + ", and this needs a confirmed one");
    }

    private Decision refuse(Code code, String detail) {
        return Decision.refused(order, new Refusal(code, detail));
    }

    private static Happening heard(Instant at, String service, Event event, @Nullable String detail) {
        return new Happening(at, service, event.getClass().getSimpleName(), null, detail);
    }
}
