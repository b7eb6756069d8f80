package dev.checkstand.console.orders;

import static dev.checkstand.console.api.Service.INVENTORY;
import static dev.checkstand.console.api.Service.ORDERS;
import static dev.checkstand.console.api.Service.PAYMENTS;

import dev.checkstand.console.api.Answer;
import dev.checkstand.console.api.Api;
import dev.checkstand.console.api.Call;
import dev.checkstand.console.api.Page;
import dev.checkstand.console.payments.Payment;
import dev.checkstand.console.queues.DeadLetters;
import dev.checkstand.console.session.Visit;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that the three services know of one order. Each part stands without the others. */
public record OrderFile(
        String id,
        Answer<Order> order,
        Answer<Page<Happening>> history,
        List<Answer<Page<Amendment>>> amendmentsByKind,
        @Nullable Answer<Reservation> reservation,
        @Nullable Answer<Payment> payment,
        List<DeadLetters> deadLetters) {

    private static final int MOST = 1_000;

    static OrderFile of(String id, Visit visit) {
        Api api = visit.api();
        // A page stops refreshing once its order is at rest, so nothing else on it may be older than the order.
        Answer<Order> order =
                api.ask(Call.get(ORDERS, "/orders/{}", id), Order.class).awaited();
        return new OrderFile(
                id,
                order,
                api.list(Call.get(ORDERS, "/orders/{}/history", id).where("limit", MOST), Happening.class),
                Stream.of("shipments", "cancellations", "returns", "refunds")
                        .map(kind -> api.list(
                                Call.get(ORDERS, "/orders/{}/{}", id, kind).where("limit", MOST), Amendment.class))
                        .toList(),
                visit.isWarehouse() ? api.ask(Call.get(INVENTORY, "/reservations/{}", id), Reservation.class) : null,
                visit.isOperator() ? api.ask(Call.get(PAYMENTS, "/payments/{}", id), Payment.class) : null,
                visit.isOperator() ? DeadLetters.waiting(api) : List.of());
    }

    public List<Timeline.Step> timeline() {
        return Timeline.of(Stream.concat(
                        history.value().items().stream(),
                        knownPayment().stream().flatMap(Happening::of))
                .sorted(Comparator.comparing(Happening::at))
                .toList());
    }

    public List<Amendment> amendments() {
        return amendmentsByKind.stream()
                .flatMap(kind -> kind.known().stream())
                .flatMap(page -> page.items().stream())
                .sorted(Comparator.comparing(Amendment::at))
                .toList();
    }

    /** How many of its events wait among the dead letters. */
    public long parked() {
        return deadLetters.stream()
                .flatMap(DeadLetters::stream)
                .filter(letter -> id.equals(letter.key()))
                .count();
    }

    public boolean isMoving() {
        return order.known().map(Order::isMoving).orElse(true)
                || (payment != null && payment.trouble() != null && !payment.isAbsent())
                || knownPayment().filter(known -> known.refundDue() > 0).isPresent();
    }

    /** The payment service's word if it can be had, and otherwise what the order last heard. */
    public Verdict paid() {
        return knownPayment()
                .map(Verdict::of)
                .or(() -> order.known().map(Verdict::of))
                .orElse(Verdict.NONE);
    }

    private Optional<Payment> knownPayment() {
        return payment == null ? Optional.empty() : payment.known();
    }
}
