package dev.checkstand.e2e.fulfilment;

import static dev.checkstand.client.Service.ORDERS;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.checkstand.client.Json;
import dev.checkstand.client.Order;
import dev.checkstand.client.Request;

/** The requests that change a paid order. */
final class Amend {
    private Amend() {}

    static Request shipAll(Order order) {
        return post(order, "shipments", "{}");
    }

    static Request ship(Order order, int line, long quantity) {
        return post(order, "shipments", units(line, quantity));
    }

    static Request giveUp(Order order, int line, long quantity, long refund) {
        return post(order, "cancellations", units(line, quantity).put("refund", refund));
    }

    static Request takeBack(Order order, int line, long quantity, boolean restock, long refund) {
        ObjectNode body = units(line, quantity).put("refund", refund);
        body.withObject("/lines/0").put("restock", restock);
        return post(order, "returns", body);
    }

    static Request refund(Order order, long amount) {
        return post(order, "refunds", Json.object().put("amount", amount).put("reason", "goodwill"));
    }

    static Request post(Order order, String kinds, Object body) {
        return Request.post(ORDERS, "/orders/{}/{}", order.id(), kinds).json(body.toString());
    }

    private static ObjectNode units(int line, long quantity) {
        ObjectNode body = Json.object();
        body.withArray("lines").addObject().put("line", line).put("quantity", quantity);
        return body;
    }
}
