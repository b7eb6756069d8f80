package dev.checkstand.payment.domain;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Who decided something by hand, when and why. {@code actor} is the name of their key. */
public record Signature(String actor, Instant at, @Nullable String note) {}
