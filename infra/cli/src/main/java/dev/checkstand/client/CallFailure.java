package dev.checkstand.client;

/** A service refused a call that had to succeed, or gave no definite answer in time. */
public final class CallFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public CallFailure(String message) {
        super(message);
    }
}
