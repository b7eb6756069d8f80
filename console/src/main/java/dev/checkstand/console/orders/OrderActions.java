package dev.checkstand.console.orders;

import static dev.checkstand.console.api.Service.ORDERS;

import com.fasterxml.jackson.databind.JsonNode;
import dev.checkstand.console.api.Answer;
import dev.checkstand.console.api.Call;
import dev.checkstand.console.api.Trouble;
import dev.checkstand.console.api.Urls;
import dev.checkstand.console.session.Form;
import dev.checkstand.console.session.Visit;
import dev.checkstand.console.show.Amounts;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** What a person can do to an order. */
@Path("/orders/{id}")
public class OrderActions {
    private static final String UNITS = "units-";

    private final Visit visit;
    private final Form form;

    OrderActions(Visit visit, Form form) {
        this.visit = visit;
        this.form = form;
    }

    @POST
    @Path("/cancel")
    public Response cancel(@RestPath String id) {
        visit.api().perform(Call.post(ORDERS, "/orders/{}/cancel", id));
        return done(id, "The order is cancelled.");
    }

    @POST
    @Path("/restate")
    public Response restate(@RestPath String id) {
        visit.api().perform(Call.post(ORDERS, "/orders/{}/restate", id));
        return done(id, "Inventory and payments have been asked again.");
    }

    @POST
    @Path("/shipments")
    public Response ship(@RestPath String id) {
        record Shipment(
                List<Map<String, Object>> lines,
                @Nullable String carrier,
                @Nullable String trackingNumber) {}
        amend(
                id,
                "shipments",
                new Shipment(lines(Map.of()), form.optional("carrier"), form.optional("trackingNumber")));
        return done(id, "The shipment is recorded.");
    }

    @POST
    @Path("/refunds")
    public Response refund(@RestPath String id) {
        record Refund(long amount, @Nullable String reason) {}
        long amount = form.amount("amount", "Amount");
        amend(id, "refunds", new Refund(amount, form.optional("reason")));
        return done(id, "A refund of " + Amounts.money(amount, form.currency()) + " is granted.");
    }

    @POST
    @Path("/cancellations")
    public Response giveUp(@RestPath String id) {
        amend(id, "cancellations", unitsWithRefund(Map.of()));
        return done(id, "The units are cancelled.");
    }

    @POST
    @Path("/returns")
    public Response takeBack(@RestPath String id) {
        amend(id, "returns", unitsWithRefund(Map.of("restock", form.ticked("restock"))));
        return done(id, "The return is recorded.");
    }

    private Object unitsWithRefund(Map<String, Object> onEachLine) {
        record UnitsWithRefund(
                List<Map<String, Object>> lines,
                long refund,
                @Nullable String reason) {}
        long refund = form.optional("amount") == null ? 0 : form.amount("amount", "Refund");
        return new UnitsWithRefund(lines(onEachLine), refund, form.optional("reason"));
    }

    private List<Map<String, Object>> lines(Map<String, Object> onEachLine) {
        List<Map<String, Object>> lines = new ArrayList<>();
        for (String line : form.namesAfter(UNITS)) {
            long units =
                    form.optional(UNITS + line) == null ? 0 : form.number(UNITS + line, "The units of line " + line);
            if (units != 0 && line.matches("[0-9]{1,9}")) {
                Map<String, Object> entry = new HashMap<>(onEachLine);
                entry.put("line", Integer.valueOf(line));
                entry.put("quantity", units);
                lines.add(entry);
            }
        }
        if (lines.isEmpty()) {
            throw new Trouble(400, "Enter the units for at least one line");
        }
        return lines;
    }

    private void amend(String id, String kind, Object amendment) {
        Answer<JsonNode> answer = visit.api()
                .ask(
                        Call.post(ORDERS, "/orders/{}/{}", id, kind)
                                .once(form.once())
                                .sending(amendment),
                        JsonNode.class);
        Trouble trouble = answer.trouble();
        if (trouble != null) {
            throw trouble.is("REFUND_TOO_LARGE") ? refundTooLarge(id) : trouble;
        }
    }

    /** The service says how much is left in minor units, which a person would read as a hundred times more. */
    private Trouble refundTooLarge(String id) {
        Order order =
                visit.api().ask(Call.get(ORDERS, "/orders/{}", id), Order.class).value();
        return new Trouble(
                409,
                "That is more than is left to refund of the " + Amounts.money(order.paid(), order.currency())
                        + " paid");
    }

    private Response done(String id, String notice) {
        return visit.done(notice, Urls.path("/orders/{}", id));
    }
}
