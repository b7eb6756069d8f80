package dev.checkstand.e2e.fulfilment;

import static dev.checkstand.client.Service.ORDERS;
import static dev.checkstand.e2e.fulfilment.Amend.giveUp;
import static dev.checkstand.e2e.fulfilment.Amend.refund;
import static dev.checkstand.e2e.fulfilment.Amend.ship;
import static dev.checkstand.e2e.fulfilment.Amend.shipAll;
import static dev.checkstand.e2e.fulfilment.Amend.takeBack;
import static dev.checkstand.e2e.harness.Problems.expectProblem;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.checkstand.client.Client;
import dev.checkstand.client.Json;
import dev.checkstand.client.Order;
import dev.checkstand.client.Reply;
import dev.checkstand.client.Request;
import dev.checkstand.e2e.fulfilment.Buyer.Pays;
import dev.checkstand.e2e.harness.EndToEnd;
import dev.checkstand.e2e.harness.TestShop;
import dev.checkstand.e2e.harness.TestStack;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@EndToEnd
class FulfilmentIT {
    private final TestStack stack;
    private final TestShop shop;
    private final String mug;

    FulfilmentIT(TestStack stack, TestShop shop) {
        this.stack = stack;
        this.shop = shop;
        mug = shop.skuWith(10);
    }

    @ParameterizedTest
    @EnumSource
    void anOrderShipsInPartsLosesALineAndPartlyComesBack(Pays pays) {
        String jug = shop.skuWith(5);
        var ada = new Buyer(stack, pays);
        Order order =
                ada.buy(basket -> basket.with(4, mug, 500).with(2, jug, 1_000).adjustedBy("shipping", 300));

        JsonNode parcel = make(Amend.post(order, "shipments", """
                {"lines": [{"line": 1, "quantity": 3}], "carrier": "Royal Mail", "trackingNumber": "RM 1"}"""));
        assertThat(List.of(
                        parcel.get("carrier").asText(),
                        parcel.get("trackingNumber").asText()))
                .containsExactly("Royal Mail", "RM 1");
        shop.expectStock(mug, 7, 1);
        expectProblem(shop.call(TestShop.cancellation(order)), 409, "shipped");

        assertThat(make(giveUp(order, 2, 2, 2_000)).get("refund").asLong()).isEqualTo(2_000);
        shop.expectStock(jug, 5, 0);
        JsonNode rest = make(shipAll(order));
        assertThat(rest.get("lines")).isEqualTo(Json.parse("[{\"line\": 1, \"quantity\": 1}]"));
        make(takeBack(order, 1, 2, true, 1_000));
        make(takeBack(order, 1, 1, false, 500));
        assertThat(make(refund(order, 300)).get("amount").asLong()).isEqualTo(300);

        Order end = ada.atRest(order);
        assertThat(end.status()).isEqualTo("FULFILLED");
        assertThat(figures(end.json(), "paid", "refunded", "refunding", "owed"))
                .containsExactly(4_300L, 3_800L, 0L, 500L);
        assertThat(figures(end.json().at("/lines/0"), "shipped", "cancelled", "returned", "restocked"))
                .containsExactly(4L, 0L, 3L, 2L);
        assertThat(list(order, "shipments")).containsExactlyInAnyOrder(parcel, rest);
        assertThat(list(order, "returns")).hasSize(2);
        shop.expectStock(mug, 8, 0);
        ada.expectSpent(500);
    }

    @ParameterizedTest
    @EnumSource
    void cancellingAfterARefundReturnsOnlyTheRest(Pays pays) {
        var ada = new Buyer(stack, pays);
        Order order = ada.buy(basket -> basket.with(2, mug, 500));

        make(refund(order, 400));
        shop.cancel(order);

        assertThat(ada.atRest(order).refunded()).isEqualTo(1_000);
        expectProblem(shop.call(refund(order, 1)), 409, "CANCELLED");
        expectProblem(shop.call(shipAll(order)), 409, "CANCELLED");
        shop.expectStock(mug, 10, 0);
        ada.expectSpent(0);
    }

    @Test
    void aRepeatedRequestGivesTheSameResourceAndNoSecondEffect() {
        var ada = new Buyer(stack, Pays.BY_WALLET);
        Order order = ada.buy(basket -> basket.with(6, mug, 500));

        for (Request request : List.of(
                ship(order, 1, 2), giveUp(order, 1, 1, 100), takeBack(order, 1, 1, true, 100), refund(order, 100))) {
            assertThat(make(request))
                    .isEqualTo(make(request.json(Json.parse(request.body()).toPrettyString())));
            String key = request.headers().get(Request.IDEMPOTENCY_KEY);
            expectProblem(shop.call(refund(order, 7).with(Request.IDEMPOTENCY_KEY, key)), 422);
            expectProblem(shop.call(request.without(Request.IDEMPOTENCY_KEY)), 400, "Idempotency-Key");
        }

        ada.expectSpent(2_700);
        shop.expectStock(mug, 9, 3);
    }

    @Test
    void theWarehouseShipsAndOnlyAnOperatorGivesMoneyBack() {
        Order order = new Buyer(stack, Pays.BY_WALLET).buy(basket -> basket.with(2, mug, 500));
        Client storefront = shop.client().withKey(stack.file().storefrontKey());
        Client warehouse = shop.client().withKey(stack.file().warehouseKey());

        expectProblem(shop.client().withKey(null).call(ship(order, 1, 1)), 401);
        expectProblem(storefront.call(ship(order, 1, 1)), 403);
        Reply shipped = warehouse.call(ship(order, 1, 1));
        assertThat(shipped.ok().get("actor").asText()).isEqualTo("local-warehouse");
        assertThat(storefront
                        .call(Request.get(ORDERS, shipped.header("Location")))
                        .ok())
                .isEqualTo(shipped.ok());
        for (Request request : List.of(giveUp(order, 1, 1, 1), takeBack(order, 1, 1, true, 1), refund(order, 1))) {
            expectProblem(storefront.call(request), 403);
            expectProblem(warehouse.call(request), 403);
        }
    }

    @Test
    void whatCannotBeDoneIsRefusedWithItsCauseAndChangesNothing() {
        var ada = new Buyer(stack, Pays.BY_WALLET);
        Order order = ada.buy(basket -> basket.with(3, mug, 500));
        String shipment = make(ship(order, 1, 1)).get("id").asText();
        Order before = ada.atRest(order);

        expectProblem(shop.call(ship(order, 1, 3)), 409, "only 2");
        expectProblem(shop.call(Amend.post(order, "shipments", """
                {"lines": [{"line": 1, "quantity": 2}, {"line": 1, "quantity": 1}]}""")), 409, "only 2");
        expectProblem(shop.call(giveUp(order, 1, 3, 0)), 409, "only 2");
        expectProblem(shop.call(takeBack(order, 1, 2, true, 0)), 409, "only 1");
        expectProblem(shop.call(takeBack(order, 1, 1, true, 1_501)), 409, "only 1500");
        expectProblem(shop.call(ship(order, 1, 0)), 400, "lines[0].quantity");
        expectProblem(shop.call(ship(order, 0, 1)), 400, "lines[0].line");
        expectProblem(shop.call(giveUp(order, 1, 1, -1)), 400, "refund");
        expectProblem(shop.call(refund(order, 0)), 400, "amount");
        expectProblem(shop.call(Amend.post(order, "refunds", "{\"amount\": 2.5}")), 400, "amount");
        expectProblem(shop.call(Amend.post(order, "returns", "{}")), 400, "lines");
        // None of these may be taken for {}, which ships everything.
        expectProblem(shop.call(Amend.post(order, "shipments", "{\"lines\": []}")), 400, "lines");
        expectProblem(shop.call(Amend.post(order, "shipments", "{\"line\": 1}")), 400, "line");
        expectProblem(shop.call(Amend.post(order, "shipments", "")), 400);
        assertThat(shop.call(ship(order, 2, 1)).json().get("code").asText()).isEqualTo("NO_SUCH_LINE");
        expectProblem(shop.call(Request.get(ORDERS, "/orders/{}/returns/{}", order.id(), shipment)), 404);
        expectProblem(
                shop.call(Request.post(ORDERS, "/orders/{}/shipments", UUID.randomUUID())
                        .json("{}")),
                404);

        assertThat(shop.order(order.id())).isEqualTo(before);
    }

    /** Creates a resource, and reads it back from its Location. */
    private JsonNode make(Request request) {
        Reply reply = shop.call(request);
        assertThat(reply.status()).as("%s", reply).isEqualTo(201);
        assertThat(shop.call(Request.get(ORDERS, reply.header("Location"))).ok())
                .isEqualTo(reply.json());
        return reply.json();
    }

    private List<JsonNode> list(Order order, String kinds) {
        return shop.client()
                .items(Request.get(ORDERS, "/orders/{}/{}", order.id(), kinds).where("limit", 1))
                .toList();
    }

    private static List<Long> figures(JsonNode json, String... names) {
        return List.of(names).stream().map(name -> json.required(name).asLong()).toList();
    }
}
