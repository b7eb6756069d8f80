package dev.checkstand.order.rest;

import static java.util.Objects.requireNonNullElse;

import dev.checkstand.events.CustomerId;
import dev.checkstand.events.Money;
import dev.checkstand.events.Provider;
import dev.checkstand.events.Seal;
import dev.checkstand.events.Sku;
import dev.checkstand.events.Tender;
import dev.checkstand.kit.problem.Problem;
import dev.checkstand.kit.request.Require;
import dev.checkstand.order.domain.Purchase;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.Currency;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The body of {@code POST /orders}. A default that is spelled out is dropped, so that it is the same request. */
public record OrderRequest(
        @Nullable CustomerId customerId,
        Currency currency,
        List<LineRequest> lines,
        @Nullable List<AdjustmentRequest> adjustments,
        @Nullable Payment payment,
        @Nullable String reference,
        @Nullable Map<String, String> metadata) {
    static final int MAX_LINES = 2_000;
    static final long MAX_QUANTITY = 1_000_000_000;
    static final int LONGEST_NAME = 255;

    public OrderRequest {
        requireLines(lines);
        Require.text(reference, LONGEST_NAME, "reference");
        adjustments = adjustments == null || adjustments.isEmpty() ? null : adjustments;
        payment = payment == null || payment.provider() == Provider.WALLET ? null : payment;
        metadata = metadata == null || metadata.isEmpty() ? null : metadata;
    }

    public record LineRequest(
            Sku sku,
            long quantity,
            long unitPrice,
            @Nullable Boolean stocked) {
        public LineRequest {
            Require.between(quantity, 1, MAX_QUANTITY, "quantity");
            Require.between(unitPrice, 0, Money.MAX, "unitPrice");
            stocked = Boolean.FALSE.equals(stocked) ? stocked : null;
        }
    }

    public record AdjustmentRequest(String label, long amount) {
        public AdjustmentRequest {
            Require.text(label, LONGEST_NAME, "label");
            Require.between(amount, -Money.MAX, Money.MAX, "amount");
        }
    }

    public record Payment(
            Provider provider,
            @Nullable String method,
            @Nullable String customer,
            @Nullable String returnUrl) {
        /** It starts with a letter, so a card number sent by mistake is refused before it is stored or published. */
        private static final Pattern PROVIDER_ID = Pattern.compile("[A-Za-z][\\w-]{0,254}");

        public Payment {
            Require.that(
                    provider != Provider.WALLET || (method == null && customer == null && returnUrl == null),
                    "provider",
                    "is wallet, which takes no method, customer or returnUrl");
            Require.that(isIdOrNull(method), "method", "must be the provider's id for it, such as pm_123");
            Require.that(isIdOrNull(customer), "customer", "must be the provider's id for them, such as cus_123");
            Require.text(returnUrl, 2_000, "returnUrl");
            Require.that(
                    returnUrl == null
                            || Require.parsed(returnUrl, URI::create, "returnUrl")
                                    .isAbsolute(),
                    "returnUrl",
                    "must be an absolute URL");
        }

        private static boolean isIdOrNull(@Nullable String id) {
            return id == null || PROVIDER_ID.matcher(id).matches();
        }
    }

    static void requireLines(List<?> lines) {
        Require.that(
                !lines.isEmpty() && lines.size() <= MAX_LINES, "lines", "must have 1 to " + MAX_LINES + " entries");
    }

    Purchase toPurchase(Seal seal, Instant now, Duration timeToPay) {
        List<Purchase.Line> ordered = lines.stream()
                .map(line -> new Purchase.Line(line.sku(), line.quantity(), line.unitPrice(), line.stocked() == null))
                .toList();
        List<Purchase.Adjustment> extras = requireNonNullElse(adjustments, List.<AdjustmentRequest>of()).stream()
                .map(extra -> new Purchase.Adjustment(extra.label(), extra.amount()))
                .toList();
        Money total = total(ordered, extras);
        Require.that(
                customerId != null || payment != null || total.amount() == 0,
                "customerId",
                "is required to pay from a wallet");
        Tender tender = payment == null
                ? Tender.WALLET
                : new Tender(
                        payment.provider(),
                        payment.method(),
                        payment.customer(),
                        payment.returnUrl(),
                        seal.publicKey());
        return new Purchase(
                customerId,
                ordered,
                extras,
                total,
                tender,
                reference,
                requireNonNullElse(metadata, Map.of()),
                now,
                now.plus(timeToPay));
    }

    private Money total(List<Purchase.Line> ordered, List<Purchase.Adjustment> extras) {
        try {
            long sum = Purchase.sum(ordered, extras);
            Require.that(sum >= 0, "total", "must not be negative, and the adjustments make it " + sum);
            return new Money(currency, sum);
        } catch (ArithmeticException | IllegalArgumentException e) {
            throw Problem.invalid("total", "is too large: it must be at most " + Money.MAX)
                    .raise();
        }
    }
}
