package dev.checkstand.kit.db;

/** Thrown by work that finds its batch too much to hold in memory. Like any failure, it has the batch halved. */
public final class BatchTooLarge extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BatchTooLarge() {
        super("the batch is too large", null, false, false);
    }
}
