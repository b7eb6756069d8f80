package dev.checkstand.kit.paging;

/** An item's key, and about how many bytes the item has. */
public record Sized<K>(K key, int bytes) {}
