package dev.checkstand.payment.rest;

import dev.checkstand.events.OrderId;
import dev.checkstand.events.PaymentState.Standing;
import dev.checkstand.kit.idempotency.Idempotency;
import dev.checkstand.kit.idempotency.Keyed;
import dev.checkstand.kit.paging.Page;
import dev.checkstand.kit.paging.PageRequest;
import dev.checkstand.kit.problem.Outcome;
import dev.checkstand.kit.problem.Problem;
import dev.checkstand.kit.request.Require;
import dev.checkstand.payment.domain.Concern;
import dev.checkstand.payment.domain.Decision;
import dev.checkstand.payment.domain.Input;
import dev.checkstand.payment.domain.Payment;
import dev.checkstand.payment.domain.RefundRequest;
import dev.checkstand.payment.domain.Signature;
import dev.checkstand.payment.domain.Verdict;
import dev.checkstand.payment.saga.Cashier;
import dev.checkstand.payment.store.Entries;
import dev.checkstand.payment.store.Payments;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.SecurityContext;
import java.time.Clock;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/payments")
@Tag(name = "Payments")
public class PaymentResource {
    private static final int LONGEST_NOTE = 1_000;

    public record Resolution(
            Verdict.Outcome outcome, @Nullable String note) {
        public Resolution {
            Require.text(note, LONGEST_NOTE, "note");
        }
    }

    public record RefundResolution(
            RefundRequest.Remedy outcome, @Nullable String note) {
        public RefundResolution {
            Require.text(note, LONGEST_NOTE, "note");
        }
    }

    private final Payments payments;
    private final Entries entries;
    private final Cashier cashier;
    private final Idempotency idempotency;
    private final Clock clock;

    PaymentResource(Payments payments, Entries entries, Cashier cashier, Idempotency idempotency, Clock clock) {
        this.payments = payments;
        this.entries = entries;
        this.cashier = cashier;
        this.idempotency = idempotency;
        this.clock = clock;
    }

    @GET
    @Operation(summary = "List payments in order-id order: all, or those of one standing")
    public Page<PaymentView> list(@RestQuery @Nullable String status, @BeanParam PageRequest page) {
        List<Payment> rows = status == null || status.isEmpty()
                ? payments.after(page.afterId(), page.rows())
                : payments.after(Require.oneOf(status, Standing.class, "status"), page.afterId(), page.rows());
        return page.of(rows, Payment::orderId).map(PaymentView::of);
    }

    @GET
    @Path("/concerns")
    @Operation(summary = "List the payments that need an operator, in order-id order: all, or those of one concern")
    public Page<PaymentView> concerns(@RestQuery @Nullable String concern, @BeanParam PageRequest page) {
        List<Payment> rows = concern == null || concern.isEmpty()
                ? payments.needingAnOperator(page.afterId(), page.rows())
                : payments.having(Require.oneOf(concern, Concern.class, "concern"), page.afterId(), page.rows());
        return page.of(rows, Payment::orderId).map(PaymentView::of);
    }

    @GET
    @Path("/{orderId}")
    @Operation(summary = "Read an order's payment, with each provider attempt and each refund")
    public PaymentDetail read(String orderId) {
        Payment payment = existing(orderId);
        return payment.card() == null
                ? PaymentDetail.ofWallet(payment, entries.refundsOf(payment.orderId()))
                : PaymentDetail.ofCard(payment, payment.card());
    }

    @POST
    @Path("/{orderId}/resolution")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Settle a payment that is unknown or reversed; the provider's later word still counts")
    public PaymentDetail resolve(
            String orderId,
            Resolution resolution,
            @HeaderParam(Keyed.HEADER) @Nullable String key,
            SecurityContext caller) {
        Input input = new Input.Resolved(resolution.outcome(), signature(caller, resolution.note()));
        return decide(orderId, Keyed.of(key, "resolve " + orderId, resolution, input));
    }

    @POST
    @Path("/{orderId}/refunds/{number}/resolution")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Retry a failed refund, or record that it was settled by hand")
    public PaymentDetail resolveRefund(
            String orderId,
            int number,
            RefundResolution resolution,
            @HeaderParam(Keyed.HEADER) @Nullable String key,
            SecurityContext caller) {
        Input input = new Input.RefundClosed(number, resolution.outcome(), signature(caller, resolution.note()));
        return decide(orderId, Keyed.of(key, "resolve refund " + number + " of " + orderId, resolution, input));
    }

    /** The key keeps only the order's id, so a repeat shows the payment as it is by then. */
    private PaymentDetail decide(String orderId, Keyed<Input> request) {
        OrderId order = existing(orderId).orderId();
        idempotency
                .once(request, OrderId.class, input -> {
                    Decision.Refusal refusal = cashier.apply(order, input).refusal();
                    return refusal == null ? Outcome.done(order) : Outcome.refused(problem(refusal));
                })
                .orRaise();
        return read(orderId);
    }

    private static Problem problem(Decision.Refusal refusal) {
        return switch (refusal) {
            case NOT_IN_DOUBT ->
                Problem.conflict(refusal.name(), "Only an UNKNOWN or REVERSED payment can be resolved");
            case INSUFFICIENT_FUNDS -> Problem.conflict(refusal.name(), "The wallet holds less than the order's total");
            case NO_SUCH_REFUND -> Problem.notFound("card refund of that number");
            case REFUND_NOT_FAILED ->
                Problem.conflict(refusal.name(), "This refund has not failed, or has been dealt with");
        };
    }

    private Signature signature(SecurityContext caller, @Nullable String note) {
        return new Signature(caller.getUserPrincipal().getName(), clock.instant(), note);
    }

    private Payment existing(String orderId) {
        return payments.find(new OrderId(Require.id(orderId, "payment for order")))
                .filter(payment -> payment.terms() != null)
                .orElseThrow(
                        () -> Problem.notFound("payment for order " + orderId).raise());
    }
}
