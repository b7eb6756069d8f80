package dev.checkstand.payment.domain;

import org.jspecify.annotations.Nullable;

/**
 * An operator's decision. It is kept apart from the provider's facts, and yields to any that it did not know.
 *
 * @param despite the trouble that the operator was looking at, or null if the outcome was simply unknown
 */
public record Verdict(Outcome outcome, @Nullable Concern despite, Signature signature) {
    static final String DECLINE_CODE = "declined_by_operator";

    public enum Outcome {
        SUCCEEDED,
        DECLINED
    }
}
