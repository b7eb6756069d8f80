package dev.checkstand.console.queues;

import static dev.checkstand.console.api.Service.ORDERS;
import static dev.checkstand.console.api.Service.PAYMENTS;

import dev.checkstand.console.api.Answer;
import dev.checkstand.console.api.Api;
import dev.checkstand.console.api.Call;
import dev.checkstand.console.api.Page;
import dev.checkstand.console.api.Trouble;
import dev.checkstand.console.orders.Order;
import dev.checkstand.console.payments.Payment;
import dev.checkstand.console.session.Form;
import dev.checkstand.console.session.Visit;
import dev.checkstand.console.show.Figures;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.function.Predicate;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/queues")
@Produces(MediaType.TEXT_HTML)
public class QueuePages {
    private static final int PAGE = 20;

    @CheckedTemplate
    static class Templates {
        static native TemplateInstance reviews(Backlog backlog, Answer<Page<Answer<Payment>>> found);

        static native TemplateInstance refunds(Backlog backlog, Answer<Page<Answer<Payment>>> found);

        static native TemplateInstance overdue(Backlog backlog, Answer<Page<Order>> found);

        static native TemplateInstance webhooks(Backlog backlog, Answer<Page<Delivery>> found);
    }

    private final Visit visit;
    private final Form form;

    QueuePages(Visit visit, Form form) {
        this.visit = visit;
        this.form = form;
    }

    @GET
    public String reviews(@RestQuery @Nullable String after) {
        return Templates.reviews(Backlog.of(visit.api()), withEvidence(Payment::needsReview, after))
                .render();
    }

    @GET
    @Path("/refunds")
    public String refunds(@RestQuery @Nullable String after) {
        return Templates.refunds(Backlog.of(visit.api()), withEvidence(Payment::hasFailedRefund, after))
                .render();
    }

    @GET
    @Path("/overdue")
    public String overdue(@RestQuery @Nullable String after) {
        return Templates.overdue(Backlog.of(visit.api()), page(Backlog.OVERDUE, after, Order.class))
                .render();
    }

    @GET
    @Path("/webhooks")
    public String webhooks(@RestQuery @Nullable String after) {
        return Templates.webhooks(Backlog.of(visit.api()), page(Backlog.WEBHOOKS, after, Delivery.class))
                .render();
    }

    @POST
    @Path("/webhooks")
    public Response redeliver() {
        List<String> ticked = form.namesAfter("delivery-");
        if (ticked.isEmpty()) {
            throw new Trouble(400, "Tick at least one webhook");
        }
        ticked.forEach(id -> visit.api().perform(Call.post(ORDERS, "/webhooks/deliveries/{}/redeliver", id)));
        return visit.done("Sending " + Figures.counted(ticked.size(), "webhook") + " again.", "/queues/webhooks");
    }

    private Answer<Page<Answer<Payment>>> withEvidence(Predicate<Payment> kind, @Nullable String after) {
        Api api = visit.api();
        return api.list(Backlog.CONCERNS.where("after", after), Payment.class).map(concerns -> {
            List<String> orders =
                    concerns.only(kind).items().stream().map(Payment::orderId).toList();
            return new Page<>(
                    orders.stream()
                            .limit(PAGE)
                            .map(order -> api.ask(Call.get(PAYMENTS, "/payments/{}", order), Payment.class))
                            .toList(),
                    orders.size() > PAGE ? orders.get(PAGE - 1) : concerns.next());
        });
    }

    private <T> Answer<Page<T>> page(Call list, @Nullable String after, Class<T> item) {
        return visit.api().list(list.where("after", after).where("limit", PAGE), item);
    }
}
