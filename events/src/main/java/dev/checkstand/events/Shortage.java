package dev.checkstand.events;

/** A SKU that an order wants more of than there is. {@code known} is false for one that was never stocked. */
public record Shortage(Sku sku, long requested, long available, boolean known) {}
