package dev.checkstand.order.domain;

import dev.checkstand.events.OrderEvent;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one input comes to: the order afterwards, what to publish and what to add to its timeline.
 *
 * @param amendment the one that was accepted, with its lines spelled out
 */
public record Decision(
        Order order,
        List<OrderEvent> events,
        List<Happening> history,
        @Nullable Amendment amendment,
        @Nullable Refusal refusal) {

    static Decision quietly(Order order) {
        return new Decision(order, List.of(), List.of(), null, null);
    }

    static Decision refused(Order order, Refusal refusal) {
        return new Decision(order, List.of(), List.of(), null, refusal);
    }

    Decision because(Happening cause) {
        return new Decision(
                order, events, Stream.concat(Stream.of(cause), history.stream()).toList(), amendment, refusal);
    }

    Decision accepting(Amendment accepted) {
        return new Decision(order, events, history, accepted, refusal);
    }

    Decision with(Order changed) {
        return new Decision(changed, events, history, amendment, refusal);
    }
}
