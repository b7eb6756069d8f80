package dev.checkstand.kit.inbox;

import java.time.Instant;
import java.util.UUID;

/** An event, with the id and the time that its publisher gave it. */
public record Received<E>(UUID id, Instant time, E event) {}
