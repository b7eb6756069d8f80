package dev.checkstand.console.payments;

import static dev.checkstand.console.api.Service.PAYMENTS;

import dev.checkstand.console.api.Call;
import dev.checkstand.console.api.Urls;
import dev.checkstand.console.session.Form;
import dev.checkstand.console.session.Visit;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** An operator's decisions about money. Each leads to the order, where its effect can be watched. */
@Path("/payments/{orderId}")
public class PaymentActions {
    private record Resolution(String outcome, @Nullable String note) {}

    private final Visit visit;
    private final Form form;

    PaymentActions(Visit visit, Form form) {
        this.visit = visit;
        this.form = form;
    }

    @POST
    @Path("/resolution")
    public Response resolve(@RestPath String orderId) {
        return decide(orderId, Call.post(PAYMENTS, "/payments/{}/resolution", orderId));
    }

    @POST
    @Path("/refunds/{number}/resolution")
    public Response resolveRefund(@RestPath String orderId, @RestPath int number) {
        return decide(orderId, Call.post(PAYMENTS, "/payments/{}/refunds/{}/resolution", orderId, number));
    }

    private Response decide(String orderId, Call call) {
        var resolution = new Resolution(form.required("outcome", "The decision"), form.optional("note"));
        visit.api().perform(call.once(form.once()).sending(resolution));
        return visit.done("Your decision is recorded.", Urls.path("/orders/{}", orderId));
    }
}
