package dev.checkstand.audit;

/** The audit could not be carried out, which says nothing about the books. The message is for whoever ran it. */
public final class AuditFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public AuditFailure(String message) {
        super(message);
    }
}
