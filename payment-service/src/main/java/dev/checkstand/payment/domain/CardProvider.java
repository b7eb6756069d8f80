package dev.checkstand.payment.domain;

/** Takes and returns money on cards. */
public interface CardProvider {
    /** Waits for the answer. Whatever leaves the outcome open, a timeout above all, is {@link Reply.Silent}. */
    Reply perform(Call call);
}
