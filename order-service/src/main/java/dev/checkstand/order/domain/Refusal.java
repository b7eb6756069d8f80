package dev.checkstand.order.domain;

/** Why an order cannot do what it was asked. */
public record Refusal(Code code, String detail) {
    public enum Code {
        ALREADY_REJECTED,
        ALREADY_SHIPPED,
        NOT_CONFIRMED,
        NOT_SETTLED,
        NO_SUCH_LINE,
        NOTHING_TO_SHIP,
        TOO_MANY_UNITS,
        REFUND_TOO_LARGE
    }
}
