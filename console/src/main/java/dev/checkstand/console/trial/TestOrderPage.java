package dev.checkstand.console.trial;

import static dev.checkstand.console.api.Service.INVENTORY;
import static dev.checkstand.console.api.Service.ORDERS;

import dev.checkstand.console.api.Api;
import dev.checkstand.console.api.Call;
import dev.checkstand.console.api.Trouble;
import dev.checkstand.console.orders.Order;
import dev.checkstand.console.session.Form;
import dev.checkstand.console.session.Visit;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Places an order that meets a chosen fault at the provider. It exists only where cards go to the sandbox. */
@Path("/test-order")
@Produces(MediaType.TEXT_HTML)
public class TestOrderPage {
    private static final String SKU = "TEST-ITEM";

    @CheckedTemplate
    static class Templates {
        static native TemplateInstance form(String sku, List<Scene> scenes);
    }

    private final Visit visit;
    private final Form form;

    TestOrderPage(Visit visit, Form form) {
        this.visit = visit;
        this.form = form;
    }

    @GET
    public String show() {
        requireOffered();
        return Templates.form(SKU, List.of(Scene.values())).render();
    }

    @POST
    public Response place() {
        requireOffered();
        Scene scene = Stream.of(Scene.values())
                .filter(each -> each.name().equals(form.raw("scene")))
                .findAny()
                .orElseThrow(() -> new Trouble(400, "Choose what the provider does"));
        Api api = visit.api();
        api.perform(Call.post(INVENTORY, "/stock/{}/adjustments", SKU)
                .once(form.once())
                .sending(Map.of("delta", 1, "reason", "for a test order")));
        Call place = Call.post(ORDERS, "/orders")
                .once(form.once())
                .sending(Map.of(
                        "currency", "GBP",
                        "lines", List.of(Map.of("sku", SKU, "quantity", 1, "unitPrice", 1250)),
                        "payment", Map.of("provider", "stripe", "method", scene.method()),
                        "metadata", Map.of("test", scene.title())));
        return visit.goTo("/orders/" + api.ask(place, Order.class).value().id());
    }

    private void requireOffered() {
        if (!visit.offersTestOrders()) {
            throw new Trouble(404, "Test orders are for an operator on the local stack, with its sandbox");
        }
    }
}
