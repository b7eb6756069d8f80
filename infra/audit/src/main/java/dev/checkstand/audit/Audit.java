package dev.checkstand.audit;

import java.time.Duration;
import java.util.UUID;

/**
 * Checks the promises across the three services. It is safe on a live system, and changes nothing unless it repairs.
 *
 * @param patience how long an order must go on disagreeing before that is a finding
 * @param repair whether to have the order service announce such an order again
 */
public record Audit(Deployment deployment, Duration patience, boolean repair) {
    public static final Duration USUAL_PATIENCE = Duration.ofSeconds(30);

    /** Is called on the thread that runs the audit. The audit keeps no finding, so that any number of them fit. */
    public interface Listener {
        void found(Finding finding);

        /** Comes with each page, so up to hundreds of times a second. */
        default void progress(String stage, Report soFar) {}
    }

    /** @throws AuditFailure if a service refuses the key or stays out of reach, or the thread is interrupted */
    public Report run(Listener listener) {
        var services = Services.of(deployment);
        var tally = new Tally(listener);
        var stock = new StockAudit(services.inventory(), tally);
        stock.checkTotals();
        UUID last =
                new OrderAudit(services, new SecondLook(services, patience, repair, tally), tally).run(stock::count);
        stock.checkHolds(last);
        var money = new MoneyAudit(services.payments(), tally);
        money.checkLedger();
        money.findFailedRefunds();
        services.all().forEach(service -> checkDeadLetters(service, tally));
        return tally.report();
    }

    record DeadLetter(String id, String topic, String cause) {}

    private static void checkDeadLetters(Api service, Tally tally) {
        tally.progress("dead letters");
        service.eachPage(
                "/admin/dead-letters",
                DeadLetter.class,
                letters -> letters.forEach(letter -> tally.found(new Finding(
                        Finding.Kind.DEAD_LETTER,
                        letter.id(),
                        "waits in %s, from %s: %s".formatted(service.name(), letter.topic(), letter.cause())))));
    }
}
