package dev.checkstand.audit;

import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;

/** Goes through every order that existed when it began, and through whatever names an order that does not exist. */
final class OrderAudit {
    private final Services services;
    private final SecondLook secondLook;
    private final Tally tally;

    OrderAudit(Services services, SecondLook secondLook, Tally tally) {
        this.services = services;
        this.secondLook = secondLook;
        this.tally = tally;
    }

    /** Shows each dossier to the reader too. Returns the id up to which it has read everything. */
    UUID run(Consumer<Dossier> reader) {
        UUID newest = services.orders().page("/orders?newestFirst=true", Dossier.Order.class, "", 1).items().stream()
                .map(Dossier.Order::id)
                .findFirst()
                .orElse(OrderIds.FIRST);
        var dossiers = new Dossiers(services, Listing.Pace.EVERY_ROW);
        UUID last = OrderIds.FIRST;
        for (Optional<Dossier> next = dossiers.next(); next.isPresent(); next = dossiers.next()) {
            Dossier dossier = next.get();
            // Only a new order ends the walk: orphans can lie beyond the newest one, if a restore has lost theirs.
            if (dossier.order() != null && OrderIds.isBefore(newest, dossier.id())) {
                break;
            }
            reader.accept(dossier);
            check(dossier);
            last = dossier.id();
        }
        secondLook.finish();
        return last;
    }

    private void check(Dossier dossier) {
        Dossier.Order order = dossier.order();
        if (order != null) {
            tally.inFlight += order.awaiting().isEmpty() || order.overdue() ? 0 : 1;
            tally.inReview += order.status().equals("NEEDS_REVIEW") ? 1 : 0;
            if (tally.orders++ % Api.FULL_PAGE == 0) {
                tally.progress("orders");
            }
        }
        if (!Rules.brokenBy(dossier).isEmpty()) {
            secondLook.add(dossier.id());
        }
    }
}
