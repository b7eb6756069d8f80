package dev.checkstand.payment.rest;

import dev.checkstand.events.OrderId;
import dev.checkstand.kit.paging.Page;
import dev.checkstand.kit.paging.PageRequest;
import dev.checkstand.kit.problem.Problem;
import dev.checkstand.kit.request.Require;
import dev.checkstand.payment.domain.Payment;
import dev.checkstand.payment.store.Payments;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/payments")
@Tag(name = "Payments")
public class PaymentResource {
    private final Payments payments;

    PaymentResource(Payments payments) {
        this.payments = payments;
    }

    @GET
    public Page<PaymentView> list(@BeanParam PageRequest page) {
        return page.of(payments.after(page.afterId(), page.rows()), Payment::orderId)
                .map(PaymentView::of);
    }

    @GET
    @Path("/{orderId}")
    public PaymentView read(String orderId) {
        return payments.find(new OrderId(Require.id(orderId, "payment for order")))
                .filter(payment -> payment.terms() != null)
                .map(PaymentView::of)
                .orElseThrow(
                        () -> Problem.notFound("payment for order " + orderId).raise());
    }
}
