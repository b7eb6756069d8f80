package dev.checkstand.audit;

import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/** A merge join of the services' lists. */
final class Dossiers {
    private final Listing<Dossier.Order> orders;
    private final Listing<Dossier.Amendment> amendments;
    private final Listing<Dossier.Reservation> reservations;
    private final Listing<Dossier.Payment> payments;

    Dossiers(Services services, Listing.Pace pace) {
        orders = new Listing<>(services.orders(), "/orders", Dossier.Order.class, pace);
        amendments = new Listing<>(services.orders(), "/audit/amendments", Dossier.Amendment.class, pace);
        reservations = new Listing<>(services.inventory(), "/reservations", Dossier.Reservation.class, pace);
        payments = new Listing<>(services.payments(), "/audit/payments", Dossier.Payment.class, pace);
    }

    /** The next order that any service knows of. */
    Optional<Dossier> next() {
        return Stream.of(orders, amendments, reservations, payments)
                .map(Listing::peek)
                .filter(Objects::nonNull)
                .min(OrderIds.ORDER)
                .map(this::of);
    }

    /** The order must come after every one read so far. */
    Dossier of(UUID id) {
        return new Dossier(id, orders.takeOne(id), amendments.take(id), reservations.takeOne(id), payments.takeOne(id));
    }
}
