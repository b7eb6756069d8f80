package dev.checkstand.sandbox;

import java.util.Arrays;
import java.util.Optional;

/** What a payment method does. Names in {@code pm_card_} are Stripe's own test methods. */
enum Behaviour {
    SUCCEED("pm_card_visa"),
    SUCCEED_TOO("pm_card_mastercard"),
    DECLINE("pm_card_chargeDeclined"),
    DECLINE_FOR_FUNDS("pm_card_chargeDeclinedInsufficientFunds"),
    CHALLENGE("pm_card_threeDSecure2Required"),
    /** Refunds stay pending until told otherwise. */
    PENDING_REFUND("pm_card_pendingRefund"),
    /** Charges after five seconds, whether or not the caller still listens. */
    SLOW("pm_sandbox_slow"),
    /** As slow, but until released. */
    HELD("pm_sandbox_held"),
    /** Stays processing until told otherwise. */
    PROCESSING("pm_sandbox_processing"),
    /** Charges and refunds, but hangs up in place of saying so. */
    LOST_REPLY("pm_sandbox_lostReply"),
    /** Charges and refunds, but answers with a 500. */
    ERROR_500("pm_sandbox_error500"),
    /** Answers the first charge and the first refund with a 500, having done nothing. */
    ERROR_500_UNDONE("pm_sandbox_error500Undone"),
    /** Answers the first charge and the first refund with a 429. */
    RATE_LIMITED("pm_sandbox_rateLimited"),
    /** Charges, then hangs up on every call about that payment until the darkness is ended. */
    DARK("pm_sandbox_dark"),
    /** As dark, but the card was declined. */
    DARK_DECLINE("pm_sandbox_darkDeclined");

    private final String method;

    Behaviour(String method) {
        this.method = method;
    }

    static Optional<Behaviour> of(String method) {
        return Arrays.stream(values()).filter(b -> b.method.equals(method)).findAny();
    }
}
