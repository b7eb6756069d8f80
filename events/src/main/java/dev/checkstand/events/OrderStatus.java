package dev.checkstand.events;

/** Where an order stands. Only the order service decides it. */
public enum OrderStatus {
    /** The saga is running. */
    PENDING,
    /** The customer must act before the deadline: 3-D Secure, or paying in the browser. */
    ACTION_REQUIRED,
    /** Paid and held. */
    CONFIRMED,
    /** Paid, with nothing left to ship. */
    FULFILLED,
    REJECTED,
    CANCELLED,
    /** The payment is in doubt. The stock stays held and nothing ships. */
    NEEDS_REVIEW;

    /** Whether the sale is off for good, so that nothing is owed and nothing is to be held. */
    public boolean calledOff() {
        return this == REJECTED || this == CANCELLED;
    }
}
