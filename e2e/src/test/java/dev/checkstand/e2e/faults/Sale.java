package dev.checkstand.e2e.faults;

import static dev.checkstand.client.Service.ORDERS;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.checkstand.client.Basket;
import dev.checkstand.client.CallFailure;
import dev.checkstand.client.Json;
import dev.checkstand.client.Reply;
import dev.checkstand.client.Request;
import dev.checkstand.client.Shop;
import java.util.List;
import java.util.stream.IntStream;

/** One order in the clients' own books: what was asked for, and what the shop has acknowledged since. */
final class Sale {
    static final class Line {
        final String sku;
        final int quantity;
        final long price;
        int shipped;
        int cancelled;
        int returned;
        int restocked;

        Line(String sku, int quantity, long price) {
            this.sku = sku;
            this.quantity = quantity;
            this.price = price;
        }
    }

    final String customer;
    /** Null if the wallet pays. */
    final String card;

    final List<Line> lines;
    String id;
    boolean cancelled;
    long refunds;

    Sale(String customer, String card, List<Line> lines) {
        this.customer = customer;
        this.card = card;
        this.lines = lines;
    }

    static Sale ofOne(String sku) {
        return new Sale(Books.RICH.get(0), null, List.of(new Line(sku, 1, 100)));
    }

    static Sale ofUnknownSkus(int count) {
        return new Sale(
                Books.RICH.get(0),
                null,
                IntStream.range(0, count)
                        .mapToObj(n -> new Line(Books.UNKNOWN + "-" + "x".repeat(100) + n, 1, 1))
                        .toList());
    }

    long total() {
        return lines.stream().mapToLong(line -> line.quantity * line.price).sum();
    }

    Request placement() {
        Basket basket = Basket.of(customer)
                .change(order -> lines.forEach(line -> order.withArray("lines")
                        .addObject()
                        .put("sku", line.sku)
                        .put("quantity", line.quantity)
                        .put("unitPrice", line.price)));
        return (card == null ? basket : basket.paidByCard(card)).request();
    }

    /** Calls again and again, under the same key, for as long as any outage lasts. */
    static Reply insist(Shop shop, Request request) {
        try {
            return shop.client().call(request);
        } catch (CallFailure longOutage) {
            return shop.client().call(request);
        }
    }

    void cancel(Shop shop) {
        Reply reply = insist(shop, Request.post(ORDERS, "/orders/{}/cancel", id));
        cancelled = reply.isSuccess();
        if (!cancelled) {
            assertThat(reply.json().path("code").asText()).as("%s", reply).isEqualTo("ALREADY_REJECTED");
        }
    }

    void shipTheRest(Shop shop) {
        amend(shop, "shipments", Json.object());
        lines.forEach(line -> line.shipped = line.quantity - line.cancelled);
    }

    void shipOne(Shop shop) {
        amend(shop, "shipments", oneUnit(Json.object()));
        lines.get(0).shipped++;
    }

    void giveUpOne(Shop shop) {
        amend(shop, "cancellations", oneUnit(Json.object()).put("refund", lines.get(0).price));
        lines.get(0).cancelled++;
        refunds += lines.get(0).price;
    }

    void returnOne(Shop shop, boolean restock) {
        amend(shop, "returns", oneUnit(Json.object().put("restock", restock)).put("refund", lines.get(0).price));
        lines.get(0).returned++;
        lines.get(0).restocked += restock ? 1 : 0;
        refunds += lines.get(0).price;
    }

    void refund(Shop shop, long amount) {
        amend(shop, "refunds", Json.object().put("amount", amount));
        refunds += amount;
    }

    private static ObjectNode oneUnit(ObjectNode units) {
        ObjectNode body = Json.object();
        body.withArray("lines").add(units.put("line", 1).put("quantity", 1));
        return body;
    }

    private void amend(Shop shop, String kind, ObjectNode body) {
        insist(shop, Request.post(ORDERS, "/orders/{}/{}", id, kind).json(body)).ok();
    }
}
