package dev.checkstand.servers;

/** Something could not be started. The message is written for the person who tried. */
public final class StartFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public StartFailure(String message) {
        super(message);
    }
}
