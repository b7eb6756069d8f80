package dev.checkstand.console.overview;

import static dev.checkstand.console.api.Service.ORDERS;

import dev.checkstand.console.api.Answer;
import dev.checkstand.console.api.Api;
import dev.checkstand.console.api.Call;
import dev.checkstand.console.api.Page;
import dev.checkstand.console.api.Service;
import dev.checkstand.console.orders.Order;
import dev.checkstand.console.queues.Backlog;
import dev.checkstand.console.session.Visit;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.stream.Stream;

@Path("/")
@Produces(MediaType.TEXT_HTML)
public class OverviewPage {
    @CheckedTemplate
    static class Templates {
        static native TemplateInstance overview(
                Backlog backlog, Answer<Activity> activity, List<Messaging> services, Answer<Page<Order>> latest);
    }

    private final Visit visit;

    OverviewPage(Visit visit) {
        this.visit = visit;
    }

    @GET
    public Response overview() {
        if (!visit.isOperator()) {
            return visit.goTo("/orders");
        }
        Api api = visit.api();
        TemplateInstance page = Templates.overview(
                Backlog.of(api),
                api.ask(Call.get(ORDERS, "/admin/activity"), Activity.class),
                Stream.of(Service.values())
                        .map(service -> Messaging.of(service, api))
                        .toList(),
                api.list(Order.newestFirst().where("limit", 5), Order.class));
        return Response.ok(page.render()).build();
    }
}
