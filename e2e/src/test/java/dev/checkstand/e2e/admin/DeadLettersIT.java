package dev.checkstand.e2e.admin;

import static dev.checkstand.client.Service.INVENTORY;
import static dev.checkstand.client.Service.ORDERS;
import static dev.checkstand.client.Service.PAYMENTS;
import static dev.checkstand.e2e.harness.Problems.expectProblem;
import static dev.checkstand.e2e.harness.TestShop.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.checkstand.client.Basket;
import dev.checkstand.client.Json;
import dev.checkstand.client.Order;
import dev.checkstand.client.Request;
import dev.checkstand.client.Service;
import dev.checkstand.e2e.faults.Broker;
import dev.checkstand.e2e.faults.Database;
import dev.checkstand.e2e.harness.EndToEnd;
import dev.checkstand.e2e.harness.TestShop;
import dev.checkstand.e2e.harness.TestStack;
import java.util.Base64;
import java.util.List;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Test;

@EndToEnd
class DeadLettersIT {
    @Test
    void aRecordThatCanNeverBeReadIsInspectedAndDiscardedWithANote(TestStack stack, TestShop shop) {
        String key = TestShop.unique("garbage");
        byte[] value = {'{', 0, (byte) 0xff};
        var record = new ProducerRecord<>(Broker.topicOf(PAYMENTS), key.getBytes(UTF_8), value);
        record.headers().add("ce_type", "dev.checkstand.PaymentVoided.v9".getBytes(UTF_8));
        try (var broker = new Broker(stack)) {
            broker.send(List.of(record));
        }
        eventually(() -> assertThat(letters(shop, ORDERS, "WAITING", key)).hasSize(1));
        String id = letters(shop, ORDERS, "WAITING", key).get(0);

        JsonNode letter =
                shop.call(Request.get(ORDERS, "/admin/dead-letters/{}", id)).ok();
        assertThat(letter.required("cause").asText()).contains("does not know the version");
        assertThat(Base64.getDecoder().decode(letter.required("valueBase64").asText()))
                .isEqualTo(value);
        assertThat(letter.at("/headers/ce_type").asText()).endsWith(".v9");

        Request replay = Request.post(ORDERS, "/admin/dead-letters/{}/replay", id);
        Request discard = Request.post(ORDERS, "/admin/dead-letters/{}/discard", id);
        expectProblem(shop.call(replay), 409, "failed again");
        expectProblem(shop.call(discard.json("{}")), 400, "note");
        JsonNode discarded = shop.call(discard.json("{\"note\": \"Not ours\"}")).ok();

        assertThat(discarded.required("note").asText()).isEqualTo("Not ours");
        assertThat(discarded.required("resolvedBy").asText()).isEqualTo("local-operator");
        assertThat(letters(shop, ORDERS, "WAITING", key)).isEmpty();
        assertThat(letters(shop, ORDERS, "DISCARDED", key)).containsExactly(id);
        expectProblem(shop.call(replay), 409, "DISCARDED");
    }

    @Test
    void parkedOrdersAreReplayedTogetherAndOnceWhenTheirCauseIsGone(TestStack stack, TestShop shop) {
        String sku = shop.skuWith(5);
        Basket basket = Basket.ofAGuest()
                .change(order -> order.put("customerId", TestShop.unique("ada")))
                .with(1, sku, 0);
        var inventory = new Database(stack, INVENTORY);
        inventory.run("ALTER TABLE reservations ADD CONSTRAINT jinx CHECK (strpos(items, '%s') = 0) NOT VALID"
                .formatted(sku));
        List<Order> orders = List.of(shop.place(basket), shop.place(basket));
        try {
            orders.forEach(order -> eventually(() ->
                    assertThat(letters(shop, INVENTORY, "WAITING", order.id())).isNotEmpty()));
        } finally {
            inventory.run("ALTER TABLE reservations DROP CONSTRAINT jinx");
        }
        ObjectNode selection = Json.object();
        orders.forEach(
                order -> letters(shop, INVENTORY, "WAITING", order.id()).forEach(selection.withArray("ids")::add));

        for (int time = 0; time < 2; time++) {
            JsonNode replayed = shop.call(Request.post(INVENTORY, "/admin/dead-letters/replay")
                            .json(selection))
                    .ok();
            assertThat(replayed.findValuesAsText("status"))
                    .hasSize(selection.get("ids").size())
                    .containsOnly("REPLAYED");
            assertThat(shop.stock(sku).reserved()).isEqualTo(2);
        }
        orders.forEach(order -> assertThat(shop.settled(order).outcome()).isEqualTo("CONFIRMED"));
    }

    private static List<String> letters(TestShop shop, Service service, String status, String key) {
        return shop.client()
                .items(Request.get(service, "/admin/dead-letters").where("status", status))
                .filter(letter -> letter.path("key").asText().equals(key))
                .map(letter -> letter.required("id").asText())
                .toList();
    }
}
