package dev.checkstand.payment.domain;

import dev.checkstand.payment.domain.Charge.Refund;
import dev.checkstand.payment.domain.Charge.Refund.Status;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A card's refunds: those that this service asked for, and those that the provider has. */
public record Refunds(List<RefundRequest> requests, List<Refund> made) {
    static final Refunds NONE = new Refunds(List.of(), List.of());

    public Optional<Refund> madeFor(RefundRequest request) {
        return made.stream()
                .filter(refund -> refund.number() == request.number())
                .findFirst();
    }

    /** The provider's word if there is one: a refund that it seemed to refuse can still turn up. */
    public Status status(RefundRequest request) {
        return madeFor(request).map(Refund::status).orElse(request.refusal() == null ? Status.PENDING : Status.FAILED);
    }

    Optional<RefundRequest> request(int number) {
        return requests.stream().filter(request -> request.number() == number).findFirst();
    }

    /** The request that the provider is not known to have. */
    Optional<RefundRequest> unsent() {
        return requests.stream()
                .filter(request -> request.refusal() == null && madeFor(request).isEmpty())
                .findFirst();
    }

    boolean awaitsOperator(int number) {
        return request(number).filter(this::awaitsOperator).isPresent();
    }

    boolean anyAwaitsOperator() {
        return requests.stream().anyMatch(this::awaitsOperator);
    }

    private boolean awaitsOperator(RefundRequest request) {
        return status(request) == Status.FAILED && request.closure() == null;
    }

    long sum(Predicate<Refund> which) {
        return made.stream().filter(which).mapToLong(Refund::amount).sum();
    }

    long succeeded() {
        return sum(refund -> refund.status() == Status.SUCCEEDED);
    }

    long byHand() {
        return requests.stream()
                .mapToLong(request ->
                        request.closure() == null ? 0 : request.closure().paidOut())
                .sum();
    }

    /** What no refund covers yet. A failed one goes on covering its amount: only an operator sends it again. */
    long uncovered(Terms terms, long lost) {
        long outside = lost + sum(refund -> refund.number() == 0 && refund.status() != Status.FAILED);
        long covered = requests.stream()
                .filter(request -> request.closure() == null || status(request) != Status.FAILED)
                .mapToLong(RefundRequest::amount)
                .sum();
        return terms.total() - Math.max(terms.owed(), outside) - covered - byHand();
    }

    Refunds requesting(long amount, Instant now) {
        int number = requests.stream().mapToInt(RefundRequest::number).max().orElse(0) + 1;
        return with(new RefundRequest(number, amount, now, 0, null, null));
    }

    /** A numbered refund with no request was asked for before this database was restored. */
    Refunds seeing(List<Refund> seen, Instant now) {
        Map<String, Refund> all = new LinkedHashMap<>();
        made.forEach(refund -> all.put(refund.reference(), refund));
        seen.forEach(refund -> all.merge(
                refund.reference(), refund, (old, fresh) -> fresh.numbered(Math.max(old.number(), fresh.number()))));
        Refunds refunds = new Refunds(requests, List.copyOf(all.values()));
        for (Refund refund : all.values()) {
            if (refund.number() > 0 && refunds.request(refund.number()).isEmpty()) {
                refunds = refunds.with(new RefundRequest(refund.number(), refund.amount(), now, 0, null, null));
            }
        }
        return refunds;
    }

    Refunds closed(Input.RefundClosed closed, long due) {
        RefundRequest request = request(closed.number()).orElseThrow();
        long paidOut = closed.remedy() == RefundRequest.Remedy.SETTLED_BY_HAND ? Math.min(request.amount(), due) : 0;
        return with(request.closed(new RefundRequest.Closure(closed.remedy(), paidOut, closed.signature())));
    }

    Refunds with(RefundRequest changed) {
        return new Refunds(
                Stream.concat(requests.stream().filter(each -> each.number() != changed.number()), Stream.of(changed))
                        .sorted(Comparator.comparingInt(RefundRequest::number))
                        .toList(),
                made);
    }
}
