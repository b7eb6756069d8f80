package dev.checkstand.audit;

/** The counts of one run, which it passes on to its listener. */
final class Tally {
    long orders;
    long skus;
    long wallets;
    long inFlight;
    long inReview;
    long shortfalls;
    long repaired;

    private final Audit.Listener listener;
    private long findings;

    Tally(Audit.Listener listener) {
        this.listener = listener;
    }

    void found(Finding finding) {
        findings++;
        listener.found(finding);
    }

    void progress(String stage) {
        listener.progress(stage, report());
    }

    Report report() {
        return new Report(orders, skus, wallets, inFlight, inReview, shortfalls, repaired, findings);
    }
}
