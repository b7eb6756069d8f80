package dev.checkstand.client;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.function.Consumer;

/** An order that is yet to be placed. Each step gives a new basket. */
public final class Basket {
    public static final String CURRENCY = "GBP";

    private final ObjectNode json;

    private Basket(ObjectNode json) {
        this.json = json;
    }

    public static Basket of(String customerId) {
        return ofAGuest().change(order -> order.put("customerId", customerId));
    }

    public static Basket ofAGuest() {
        return new Basket(Json.object().put("currency", CURRENCY));
    }

    public Basket with(long quantity, String sku, long unitPrice) {
        return change(order -> order.withArray("lines")
                .addObject()
                .put("sku", sku)
                .put("quantity", quantity)
                .put("unitPrice", unitPrice));
    }

    public Basket adjustedBy(String label, long amount) {
        return change(order ->
                order.withArray("adjustments").addObject().put("label", label).put("amount", amount));
    }

    public Basket paidByCard(String method) {
        return change(
                order -> order.putObject("payment").put("provider", "stripe").put("method", method));
    }

    public Basket referenced(String reference) {
        return change(order -> order.put("reference", reference));
    }

    /** Any other change to the order's JSON. */
    public Basket change(Consumer<ObjectNode> change) {
        ObjectNode copy = json.deepCopy();
        change.accept(copy);
        return new Basket(copy);
    }

    /** The request that places it, under a new idempotency key. */
    public Request request() {
        return Request.post(Service.ORDERS, "/orders").json(json);
    }
}
