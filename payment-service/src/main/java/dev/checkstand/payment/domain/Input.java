package dev.checkstand.payment.domain;

import dev.checkstand.events.OrderState;

/** Everything that can happen to a payment. */
public sealed interface Input {
    /** Has the table answer this kind of input. Java 17 has no switch that could check that none is left out. */
    Decision consult(Table table);

    /** A version of the order. If it is restated, the order service is missing an answer. */
    record OrderSeen(OrderState order, boolean restated) implements Input {
        @Override
        public Decision consult(Table table) {
            return table.on(this);
        }
    }

    /** Inventory holds every line. */
    record StockHeld() implements Input {
        @Override
        public Decision consult(Table table) {
            return table.on(this);
        }
    }

    /** It is this payment's turn with the provider. */
    record Due() implements Input {
        @Override
        public Decision consult(Table table) {
            return table.on(this);
        }
    }

    /** A call to the provider has ended, with or without an answer. */
    record Answered(Call call, Reply reply) implements Input {
        @Override
        public Decision consult(Table table) {
            return table.on(this);
        }
    }

    /** A webhook says that something changed: the outcome, or else a refund or a dispute. It is only a hint. */
    record Notified(boolean aboutOutcome) implements Input {
        @Override
        public Decision consult(Table table) {
            return table.on(this);
        }
    }

    /** An unknown outcome may have been unknown for too long. */
    record TimePassed() implements Input {
        @Override
        public Decision consult(Table table) {
            return table.on(this);
        }
    }

    /** An operator settles a payment that is in doubt. */
    record Resolved(Verdict.Outcome outcome, Signature signature) implements Input {
        @Override
        public Decision consult(Table table) {
            return table.on(this);
        }
    }

    /** An operator deals with a failed refund. */
    record RefundClosed(int number, RefundRequest.Remedy remedy, Signature signature) implements Input {
        @Override
        public Decision consult(Table table) {
            return table.on(this);
        }
    }

    /** An answer to every input. */
    interface Table {
        Decision on(OrderSeen input);

        Decision on(StockHeld input);

        Decision on(Due input);

        Decision on(Answered input);

        Decision on(Notified input);

        Decision on(TimePassed input);

        Decision on(Resolved input);

        Decision on(RefundClosed input);
    }
}
