package dev.checkstand.console.orders;

import static dev.checkstand.console.api.Service.PAYMENTS;

import dev.checkstand.console.payments.Payment;
import java.time.Instant;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An entry in an order's history. */
public record Happening(
        Instant at,
        String service,
        String event,
        @Nullable String actor,
        @Nullable String detail,
        Payment.@Nullable Attempt attempt) {
    /** What only the payment service knows: its calls to the provider, and an operator's decision. */
    static Stream<Happening> of(Payment payment) {
        String lane = PAYMENTS.noun();
        return Stream.concat(
                payment.attempts().stream()
                        .map(call -> new Happening(call.at(), lane, "ProviderCalled", null, null, call)),
                Stream.ofNullable(payment.verdict())
                        .map(ruling -> new Happening(
                                ruling.signature().at(),
                                lane,
                                ruling.outcome().equals("SUCCEEDED") ? "ResolvedAsPaid" : "ResolvedAsNotPaid",
                                ruling.signature().actor(),
                                null,
                                null)));
    }
}
