package dev.checkstand.payment.rest;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.checkstand.payment.domain.Attempts;
import dev.checkstand.payment.domain.Card;
import dev.checkstand.payment.domain.Charge;
import dev.checkstand.payment.domain.Payment;
import dev.checkstand.payment.domain.RefundRequest;
import dev.checkstand.payment.domain.Refunds;
import dev.checkstand.payment.domain.Verdict;
import dev.checkstand.payment.store.Entries.PastEntry;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A payment with its evidence.
 *
 * @param providerPhase what the provider last said, which may differ from the operator's {@code verdict}
 */
public record PaymentDetail(
        @JsonUnwrapped PaymentView payment,
        Charge.@Nullable Phase providerPhase,
        long disputed,
        @Nullable Verdict verdict,
        List<Attempts.Attempt> attempts,
        List<Refund> refunds) {

    /** One that was made on the provider's side has no number. */
    public record Refund(
            @Nullable Integer number,
            long amount,
            Charge.Refund.Status status,
            @Nullable Instant at,
            @Nullable String reference,
            @Nullable String failure,
            RefundRequest.@Nullable Closure closure) {}

    static PaymentDetail ofWallet(Payment payment, List<PastEntry> entries) {
        List<Refund> refunds = new ArrayList<>();
        for (PastEntry entry : entries) {
            refunds.add(new Refund(
                    refunds.size() + 1, entry.amount(), Charge.Refund.Status.SUCCEEDED, entry.at(), null, null, null));
        }
        return new PaymentDetail(PaymentView.of(payment), null, 0, null, List.of(), refunds);
    }

    static PaymentDetail ofCard(Payment payment, Card card) {
        Stream<Refund> own = card.refunds().requests().stream().map(request -> requested(request, card.refunds()));
        Stream<Refund> outside = card.refunds().made().stream()
                .filter(made -> made.number() == 0)
                .map(made ->
                        new Refund(null, made.amount(), made.status(), null, made.reference(), made.failure(), null));
        return new PaymentDetail(
                PaymentView.of(payment),
                card.evidence().phase(),
                card.evidence().disputed(),
                card.verdict(),
                card.attempts().log(),
                Stream.concat(own, outside).toList());
    }

    private static Refund requested(RefundRequest request, Refunds refunds) {
        Optional<Charge.Refund> made = refunds.madeFor(request);
        return new Refund(
                request.number(),
                request.amount(),
                refunds.status(request),
                request.at(),
                made.map(Charge.Refund::reference).orElse(null),
                made.isPresent() ? made.get().failure() : request.refusal(),
                request.closure());
    }
}
