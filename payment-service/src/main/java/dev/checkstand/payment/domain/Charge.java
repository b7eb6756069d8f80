package dev.checkstand.payment.domain;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A payment as the provider sees it.
 *
 * @param disputed what is held back in open disputes
 * @param lost what disputes have taken for good
 */
public record Charge(
        String reference,
        Phase phase,
        @Nullable String declineCode,
        @Nullable String sealedSecret,
        List<Refund> refunds,
        long disputed,
        long lost) {

    /** Only the last two are final. In any other, the customer may yet be charged. */
    public enum Phase {
        UNCONFIRMED,
        /** No payment method was given, or it was declined. */
        NEEDS_METHOD,
        NEEDS_ACTION,
        PROCESSING,
        SUCCEEDED,
        CANCELLED
    }

    /** {@code number} is that of the {@link RefundRequest}, or 0 for a refund made on the provider's side. */
    public record Refund(
            String reference,
            int number,
            long amount,
            Status status,
            @Nullable String failure) {
        public enum Status {
            PENDING,
            /** Not final: a refund can still fail. */
            SUCCEEDED,
            FAILED
        }

        Refund numbered(int request) {
            return new Refund(reference, request, amount, status, failure);
        }
    }
}
