package dev.checkstand.events;

import org.jspecify.annotations.Nullable;

/**
 * All that other services may know of an order's payment. The highest revision is the truth, whichever event bore it.
 *
 * @param paid what was taken, or what an operator has said was taken; refunds do not lower it
 * @param refunded what has gone back to the customer; it falls when a refund fails late
 * @param refundedOutside the part of {@code refunded} that the order did not ask for, made on the provider's side
 * @param reference the provider's id for the payment
 * @param declineCode the provider's code for a refusal
 * @param sealedSecret the {@link Seal sealed} client secret, while the customer must act
 */
public record PaymentState(
        OrderId orderId,
        int revision,
        Standing standing,
        long paid,
        long refunded,
        long refundedOutside,
        @Nullable String reference,
        @Nullable String declineCode,
        @Nullable String sealedSecret) {

    public enum Standing {
        /** The customer must act. */
        ACTION_REQUIRED,
        /** The provider has not said, for too long, whether money moved. */
        UNKNOWN,
        /** The money was taken. Some or all of it may have gone back since. */
        PAID,
        /** Money thought taken is gone: disputed, refunded whole on the provider's side, or never charged. */
        REVERSED,
        INSUFFICIENT_FUNDS,
        DECLINED,
        /** The order is off, nothing was taken and nothing can be any more. */
        VOIDED
    }

    /** What has yet to go back. A refund on the provider's side comes on top of those that the order granted. */
    public long excessOver(long owed) {
        return Math.max(0, paid - refunded - Math.max(0, owed - refundedOutside));
    }
}
