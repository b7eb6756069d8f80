package dev.checkstand.payment.domain;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A refund that this service has decided on. It is stored before the provider is asked.
 *
 * @param round how many idempotency keys it has used up
 * @param refusal why the provider would not make it
 */
public record RefundRequest(
        int number,
        long amount,
        Instant at,
        int round,
        @Nullable String refusal,
        @Nullable Closure closure) {

    public enum Remedy {
        /** A new refund takes its place. */
        RETRIED,
        /** The customer got the money by other means. */
        SETTLED_BY_HAND
    }

    /** What an operator did about its failure, and how much they paid out. */
    public record Closure(Remedy remedy, long paidOut, Signature signature) {}

    RefundRequest refused(String code) {
        return new RefundRequest(number, amount, at, round, code, closure);
    }

    RefundRequest underNewKey() {
        return new RefundRequest(number, amount, at, round + 1, refusal, closure);
    }

    RefundRequest closed(Closure how) {
        return new RefundRequest(number, amount, at, round, refusal, how);
    }
}
