package dev.checkstand.console.audit;

import dev.checkstand.audit.Audit;
import dev.checkstand.audit.Finding;
import dev.checkstand.audit.Report;
import dev.checkstand.console.api.Urls;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An audit so far. It has itself drawn about once a second, and at the end. */
public final class AuditRun implements Audit.Listener {
    private static final int FINDINGS_SHOWN = 200;

    private final Consumer<AuditRun> draw;
    private final List<Finding> findings = new ArrayList<>();
    private Instant nextDrawing = Instant.MIN;
    private Report report = new Report(0, 0, 0, 0, 0, 0, 0, 0);
    private @Nullable String stage;
    private @Nullable String failure;

    AuditRun(Consumer<AuditRun> draw) {
        this.draw = draw;
    }

    @Override
    public void found(Finding finding) {
        if (findings.size() < FINDINGS_SHOWN) {
            findings.add(finding);
        }
    }

    @Override
    public void progress(String checking, Report soFar) {
        stage = checking;
        report = soFar;
        if (Instant.now().isAfter(nextDrawing)) {
            nextDrawing = Instant.now().plusSeconds(1);
            draw.accept(this);
        }
    }

    void finish(Report whole) {
        stage = null;
        report = whole;
        draw.accept(this);
    }

    void fail(String cause) {
        failure = cause;
        draw.accept(this);
    }

    /** Null once it has finished. */
    public @Nullable String stage() {
        return stage;
    }

    public @Nullable String failure() {
        return failure;
    }

    public Report report() {
        return report;
    }

    public List<Finding> findings() {
        return findings;
    }

    /** The page on which the finding's subject can be seen, if it has one. */
    public @Nullable String pageOf(Finding finding) {
        return switch (finding.kind()) {
            case ORDER_TOTALS, RESERVATION, PAYMENT, OVERDUE, FAILED_REFUND ->
                "/orders/" + Urls.encode(finding.subject());
            case STOCK_TOTALS, STOCK_HOLDS -> Urls.with("/stock/item", "sku", finding.subject());
            case WALLET -> Urls.with("/wallets/wallet", "customer", finding.subject());
            case DEAD_LETTER -> "/queues/dead-letters";
            case ORPHAN, LEDGER -> null;
        };
    }
}
