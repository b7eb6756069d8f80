package dev.checkstand.order.domain;

import dev.checkstand.events.PaymentEvent;
import dev.checkstand.events.StockEvent;
import java.time.Instant;

/** Everything that can happen to a placed order. Each input picks its own row of the {@link OrderSaga}. */
public sealed interface Input {
    Decision applyTo(OrderSaga saga);

    record StockHeard(StockEvent event, Instant at) implements Input {
        @Override
        public Decision applyTo(OrderSaga saga) {
            return saga.on(this);
        }
    }

    record PaymentHeard(PaymentEvent event, Instant at) implements Input {
        @Override
        public Decision applyTo(OrderSaga saga) {
            return saga.on(this);
        }
    }

    /** Time has passed: the deadline or a reminder may be due. */
    record Tick() implements Input {
        @Override
        public Decision applyTo(OrderSaga saga) {
            return saga.on(this);
        }
    }

    /** An operator wants the participants to catch up and answer, as after a restore. */
    record Restate(String actor) implements Input {
        @Override
        public Decision applyTo(OrderSaga saga) {
            return saga.on(this);
        }
    }

    record Cancel(String actor) implements Input {
        @Override
        public Decision applyTo(OrderSaga saga) {
            return saga.on(this);
        }
    }

    /** The customer's personal data is to go. */
    record Erase(String actor) implements Input {
        @Override
        public Decision applyTo(OrderSaga saga) {
            return saga.on(this);
        }
    }

    record Amend(Amendment amendment) implements Input {
        @Override
        public Decision applyTo(OrderSaga saga) {
            return saga.on(this);
        }
    }
}
