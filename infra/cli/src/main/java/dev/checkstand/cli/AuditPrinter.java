package dev.checkstand.cli;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import dev.checkstand.audit.Audit;
import dev.checkstand.audit.Finding;
import dev.checkstand.audit.Report;
import dev.checkstand.client.Json;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;

/** Prints each finding as it comes, as text or as part of one JSON object. Progress goes to the error stream. */
final class AuditPrinter implements Audit.Listener {
    private static final Duration PROGRESS_EVERY = Duration.ofSeconds(2);
    private static final String JSON_OPENING = "{\"findings\": [";

    private final boolean json;
    private final Instant began = Instant.now();
    private Instant nextProgress = began;

    /** It is printed once it is known whether a comma follows, so that progress never lands in the middle of it. */
    private String unfinishedLine = JSON_OPENING;

    AuditPrinter(boolean json) {
        this.json = json;
    }

    /** Users' text must not be able to steer a terminal. */
    static String printable(String text) {
        return text.replaceAll("\\p{Cc}", " ");
    }

    @Override
    public void found(Finding finding) {
        if (json) {
            System.out.println(unfinishedLine.equals(JSON_OPENING) ? JSON_OPENING : unfinishedLine + ",");
            unfinishedLine = "  " + toJson(finding);
        } else {
            System.out.println(
                    printable("%-13s  %s  %s".formatted(finding.kind(), finding.subject(), finding.detail())));
        }
    }

    @Override
    public void progress(String stage, Report soFar) {
        if (!Instant.now().isBefore(nextProgress)) {
            nextProgress = Instant.now().plus(PROGRESS_EVERY);
            System.err.printf(Locale.ROOT, "%7.1f s  checking %s; so far %s%n", seconds(), stage, covered(soFar));
        }
    }

    void conclude(Report report) {
        if (json) {
            System.out.printf(
                    "%s],%n\"holds\": %s, \"seconds\": %s, \"counts\": %s}%n",
                    unfinishedLine, report.holds(), seconds(), toJson(report));
            return;
        }
        System.out.printf(Locale.ROOT, "Checked %s in %.1f s.%n", covered(report), seconds());
        mention("Orders still under way", report.inFlight());
        mention("Orders in review", report.inReview());
        mention("SKUs with fewer units on hand than reserved", report.shortfalls());
        mention("Orders repaired", report.repaired());
        mention("Findings", report.findings());
        System.out.println(report.holds() ? "The promises hold." : "The promises do not hold.");
    }

    private static void mention(String what, long count) {
        if (count > 0) {
            System.out.printf(Locale.ROOT, "%s: %,d.%n", what, count);
        }
    }

    private static String covered(Report report) {
        return String.format(
                Locale.ROOT, "%,d orders, %,d SKUs and %,d wallets", report.orders(), report.skus(), report.wallets());
    }

    private double seconds() {
        return Duration.between(began, Instant.now()).toMillis() / 1000.0;
    }

    /** In ASCII, which is the same in whatever encoding the console has. */
    private static String toJson(Object value) {
        try {
            return Json.MAPPER.writer().with(JsonWriteFeature.ESCAPE_NON_ASCII).writeValueAsString(value);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
