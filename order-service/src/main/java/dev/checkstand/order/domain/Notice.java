package dev.checkstand.order.domain;

import dev.checkstand.events.OrderId;
import dev.checkstand.events.OrderStatus;
import dev.checkstand.events.Reason;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What the shop is told of a change to an order. It names no customer, so an erasure need not chase it. */
public record Notice(String type, Instant timestamp, Data data) {

    public enum Type {
        PLACED,
        ACTION_REQUIRED,
        NEEDS_REVIEW,
        CONFIRMED,
        REJECTED,
        CANCELLED,
        SHIPPED,
        LINES_CANCELLED,
        RETURNED,
        FULFILLED,
        REFUND_GRANTED,
        /** Money has gone back, or a refund has failed late: {@code refunded} is the new total. */
        REFUNDED;

        public String label() {
            return "order." + name().toLowerCase(Locale.ROOT);
        }
    }

    /** @param amendmentId the shipment, cancellation, return or refund that made the change */
    public record Data(
            OrderId id,
            int version,
            OrderStatus status,
            @Nullable Reason reason,
            @Nullable String reference,
            Currency currency,
            long total,
            long owed,
            long paid,
            long refunded,
            @Nullable UUID amendmentId) {}

    /** The notices that one decision calls for. There was no order before its placement. */
    public static List<Notice> of(@Nullable Order before, Decision decision, Instant now) {
        Order order = decision.order();
        Amendment amendment = decision.amendment();
        List<Type> types = new ArrayList<>();
        if (amendment != null) {
            types.add(typeOf(amendment.kind()));
        }
        if (before == null
                || before.status() != order.status()
                || before.progress().reason() != order.progress().reason()) {
            types.add(typeOf(order.status()));
        }
        if (before != null && before.refunded() != order.refunded()) {
            types.add(Type.REFUNDED);
        }
        if (types.isEmpty()) {
            return List.of();
        }
        var data = new Data(
                order.id(),
                order.progress().version(),
                order.status(),
                order.progress().reason(),
                order.purchase().reference(),
                order.purchase().total().currency(),
                order.total(),
                order.owed(),
                order.paid(),
                order.refunded(),
                amendment == null ? null : amendment.id());
        return types.stream().map(type -> new Notice(type.label(), now, data)).toList();
    }

    private static Type typeOf(Amendment.Kind kind) {
        return switch (kind) {
            case SHIPMENT -> Type.SHIPPED;
            case CANCELLATION -> Type.LINES_CANCELLED;
            case RETURN -> Type.RETURNED;
            case REFUND -> Type.REFUND_GRANTED;
        };
    }

    private static Type typeOf(OrderStatus status) {
        return switch (status) {
            case PENDING -> Type.PLACED;
            case ACTION_REQUIRED -> Type.ACTION_REQUIRED;
            case NEEDS_REVIEW -> Type.NEEDS_REVIEW;
            case CONFIRMED -> Type.CONFIRMED;
            case FULFILLED -> Type.FULFILLED;
            case REJECTED -> Type.REJECTED;
            case CANCELLED -> Type.CANCELLED;
        };
    }
}
