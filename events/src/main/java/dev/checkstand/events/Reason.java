package dev.checkstand.events;

/** Why an order is rejected, cancelled or in review. */
public enum Reason {
    OUT_OF_STOCK,
    UNKNOWN_SKU,
    INSUFFICIENT_FUNDS,
    PAYMENT_DECLINED,
    REQUESTED,
    EXPIRED,
    PAYMENT_UNKNOWN,
    PAYMENT_REVERSED
}
