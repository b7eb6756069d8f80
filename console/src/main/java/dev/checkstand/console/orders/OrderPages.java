package dev.checkstand.console.orders;

import static dev.checkstand.console.api.Service.ORDERS;
import static java.util.Objects.requireNonNullElse;

import dev.checkstand.console.api.Answer;
import dev.checkstand.console.api.Api;
import dev.checkstand.console.api.Call;
import dev.checkstand.console.api.Page;
import dev.checkstand.console.api.Trouble;
import dev.checkstand.console.session.Visit;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/orders")
@Produces(MediaType.TEXT_HTML)
public class OrderPages {
    private static final int PAGE = 50;

    @CheckedTemplate
    static class Templates {
        static native TemplateInstance list(String q, String status, List<String> statuses, Answer<Page<Order>> found);

        static native TemplateInstance order(OrderFile file);
    }

    private final Visit visit;

    OrderPages(Visit visit) {
        this.visit = visit;
    }

    @GET
    public Response list(
            @RestQuery @DefaultValue("") String q,
            @RestQuery @DefaultValue("") String status,
            @RestQuery @Nullable String after) {
        Api api = visit.api();
        if (q.strip().matches(Order.ID)) {
            // A reference or a customer's id can look like an order's id too.
            if (!api.ask(Call.get(ORDERS, "/orders/{}", q.strip()), Order.class).isAbsent()) {
                return visit.goTo("/orders/" + q.strip());
            }
        }
        Call newest = Order.newestFirst()
                .where("status", status)
                .where("after", after)
                .where("limit", PAGE);
        Answer<Page<Order>> found = q.isBlank() ? api.list(newest, Order.class) : search(newest, q);
        return Response.ok(Templates.list(q, status, Order.STATUSES, found).render())
                .build();
    }

    @GET
    @Path("/{id}")
    public String order(@RestPath String id) {
        OrderFile file = OrderFile.of(id.toLowerCase(Locale.ROOT), visit);
        if (file.order().isAbsent()) {
            throw new Trouble(404, "There is no order " + id);
        }
        return Templates.order(file).render();
    }

    /** By reference and by customer, as typed and without the spaces that pasting brings along. */
    private Answer<Page<Order>> search(Call newest, String text) {
        return Stream.of(text, text.strip())
                .distinct()
                .flatMap(name -> Stream.of(newest.where("reference", name), newest.where("customerId", name)))
                .map(call -> visit.api().list(call, Order.class).unless(400, Page.empty()))
                .reduce((one, other) -> one.and(other, OrderPages::merge))
                .orElseThrow();
    }

    /** Both lists run from the same cursor towards older ids. The merged one ends where either is cut off. */
    static Page<Order> merge(Page<Order> one, Page<Order> other) {
        String next = Stream.of(one.next(), other.next())
                .filter(Objects::nonNull)
                .max(Comparator.naturalOrder())
                .orElse(null);
        TreeMap<String, Order> byId = new TreeMap<>();
        Stream.concat(one.items().stream(), other.items().stream()).forEach(order -> byId.put(order.id(), order));
        return new Page<>(
                List.copyOf(byId.tailMap(requireNonNullElse(next, ""), true)
                        .descendingMap()
                        .values()),
                next);
    }
}
