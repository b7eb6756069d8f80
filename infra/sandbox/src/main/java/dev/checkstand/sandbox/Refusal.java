package dev.checkstand.sandbox;

/** An {@code invalid_request_error}. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int status;
    private final String code;

    Refusal(int status, String code, String message) {
        super(message, null, false, false);
        this.status = status;
        this.code = code;
    }

    Reply reply() {
        return Reply.error(status, "invalid_request_error", code, String.valueOf(getMessage()));
    }
}
