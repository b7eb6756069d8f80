package dev.checkstand.kit.jobs;

/**
 * Work to do outside any transaction. There is one job per kind and key; what it must do is in its owner's tables.
 *
 * @param kind names the {@link Worker}
 * @param lane the peer that it calls: each lane has its own concurrency limit and circuit breaker
 */
public record Job(String kind, String lane, String key) {}
