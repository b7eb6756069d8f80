package dev.checkstand.console.stock;

import static dev.checkstand.console.api.Service.INVENTORY;

import dev.checkstand.console.api.Answer;
import dev.checkstand.console.api.Api;
import dev.checkstand.console.api.Call;
import dev.checkstand.console.api.Page;
import dev.checkstand.console.api.Urls;
import dev.checkstand.console.session.Form;
import dev.checkstand.console.session.Visit;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/stock")
@Produces(MediaType.TEXT_HTML)
public class StockPages {
    private static final int PAGE = 50;

    @CheckedTemplate
    static class Templates {
        static native TemplateInstance list(Answer<Page<Stock>> found);

        static native TemplateInstance item(Stock stock, String etag, @Nullable Answer<Page<Stock.Movement>> history);
    }

    private final Visit visit;
    private final Form form;

    StockPages(Visit visit, Form form) {
        this.visit = visit;
        this.form = form;
    }

    @GET
    public String list(@RestQuery @Nullable String after) {
        Call list = Call.get(INVENTORY, "/stock").where("after", after).where("limit", PAGE);
        return Templates.list(visit.api().list(list, Stock.class)).render();
    }

    @GET
    @Path("/item")
    public String item(@RestQuery @DefaultValue("") String sku, @RestQuery @Nullable String after) {
        Call movements = Call.get(INVENTORY, "/stock/{}/movements", sku)
                .where("newestFirst", true)
                .where("after", after)
                .where("limit", PAGE);
        var history = visit.isWarehouse() ? visit.api().list(movements, Stock.Movement.class) : null;
        Api.Tagged<Stock> stock = visit.api()
                .askTagged(Call.get(INVENTORY, "/stock/{}", sku), Stock.class)
                .value();
        return Templates.item(stock.value(), stock.etag(), history).render();
    }

    @POST
    @Path("/adjustments")
    public Response adjust() {
        record Adjustment(long delta, @Nullable String reason, boolean allowShortfall) {}
        var adjustment =
                new Adjustment(form.number("units", "Units"), form.optional("reason"), form.ticked("allowShortfall"));
        String sku = form.ticked("sku") ? form.raw("sku") : form.required("typedSku", "SKU");
        visit.api()
                .perform(Call.post(INVENTORY, "/stock/{}/adjustments", sku)
                        .once(form.once())
                        .sending(adjustment));
        return visit.done("The stock is adjusted.", Urls.with("/stock/item", "sku", sku));
    }

    @POST
    @Path("/recounts")
    public Response recount() {
        record Recount(long onHand, @Nullable String reason, boolean allowShortfall) {}
        var recount =
                new Recount(form.number("units", "Units"), form.optional("reason"), form.ticked("allowShortfall"));
        visit.api()
                .perform(Call.put(INVENTORY, "/stock/{}", form.raw("sku"))
                        .with(HttpHeaders.IF_MATCH, form.exact("etag", "\\p{Graph}+"))
                        .sending(recount));
        return visit.done("The count is recorded.", Urls.with("/stock/item", "sku", form.raw("sku")));
    }
}
