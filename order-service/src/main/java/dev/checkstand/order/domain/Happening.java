package dev.checkstand.order.domain;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One entry in an order's timeline.
 *
 * @param at when the service in question did it, by its own clock
 * @param actor the name of the key that asked for it, if one did
 */
public record Happening(
        Instant at,
        String service,
        String event,
        @Nullable String actor,
        @Nullable String detail) {}
