package dev.checkstand.e2e.docs;

import static dev.checkstand.client.Service.ORDERS;
import static dev.checkstand.e2e.harness.TestShop.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SpecVersion.VersionFlag;
import dev.checkstand.client.Basket;
import dev.checkstand.client.Json;
import dev.checkstand.client.Order;
import dev.checkstand.client.Request;
import dev.checkstand.e2e.harness.EndToEnd;
import dev.checkstand.e2e.harness.TestShop;
import dev.checkstand.e2e.harness.TestStack;
import dev.checkstand.e2e.harness.Workbench;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.junit.jupiter.api.Test;

/** Reads the topics as a shop's own consumer would, knowing nothing but the AsyncAPI description. */
@EndToEnd
class TopicsIT {
    private static final Path FILE =
            Workbench.HOME.resolve("events/src/main/resources/dev/checkstand/events/asyncapi.yaml");

    private final JsonSchemaFactory schemas = JsonSchemaFactory.getInstance(VersionFlag.V7);
    private final JsonNode description;

    TopicsIT() throws IOException {
        description = new YAMLMapper().readTree(FILE.toFile());
    }

    @Test
    void whatTheServicesPublishIsWhatTheDescriptionSays(TestStack stack, TestShop shop) {
        Map<String, Object> settings = Map.of("bootstrap.servers", stack.file().kafka());
        try (var consumer = new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer())) {
            List<TopicPartition> partitions = description.get("channels").findValuesAsText("address").stream()
                    .flatMap(topic -> consumer.partitionsFor(topic).stream())
                    .map(partition -> new TopicPartition(partition.topic(), partition.partition()))
                    .toList();
            consumer.assign(partitions);
            consumer.endOffsets(partitions).forEach(consumer::seek);

            Set<String> orders = trade(shop);

            List<ConsumerRecord<String, String>> records = new ArrayList<>();
            Set<String> unseen = new HashSet<>();
            description.at("/components/messages").fieldNames().forEachRemaining(unseen::add);
            // This takes a provider that stays silent for minutes. Its payload is that of the other payment events.
            unseen.remove("PaymentUnresolved");
            eventually(() -> {
                for (var record : consumer.poll(Duration.ofMillis(100))) {
                    if (orders.contains(record.key())) {
                        records.add(record);
                        unseen.remove(nameOf(record));
                    }
                }
                assertThat(unseen).isEmpty();
            });
            records.forEach(this::expectAsDescribed);
        }
    }

    private static Set<String> trade(TestShop shop) {
        Basket basket = Basket.of(shop.customerWith(1_000));
        String mug = shop.skuWith(10);
        Order shipped = shop.buy(basket.with(1, mug, 500));
        shop.call(Request.post(ORDERS, "/orders/{}/shipments", shipped.id()).json("{}"))
                .ok();
        shop.call(Request.post(ORDERS, "/orders/{}/refunds", shipped.id()).json("{\"amount\": 100}"))
                .ok();
        shop.call(Request.post(ORDERS, "/orders/{}/restate", shipped.id())).ok();
        Order tooMany = shop.buy(basket.with(11, mug, 1));
        Order tooDear = shop.buy(basket.with(1, mug, 5_000));
        Order abandoned = shop.cancel(shop.buy(basket.with(1, mug, 500).paidByCard("pm_card_threeDSecure2Required")));
        return Set.of(shipped.id(), tooMany.id(), tooDear.id(), abandoned.id());
    }

    private void expectAsDescribed(ConsumerRecord<String, String> record) {
        JsonNode headers = headersOf(record);
        JsonNode payload = Json.parse(record.value());
        String message = "/components/messages/" + nameOf(record);

        assertThat(description.at(message + "/name")).isEqualTo(headers.get("ce_type"));
        assertThat(description.get("channels").valueStream())
                .filteredOn(channel -> channel.get("messages").has(nameOf(record)))
                .extracting(channel -> channel.get("address").asText())
                .containsExactly(record.topic());
        assertThat(headers.get("ce_source").asText()).isEqualTo(record.topic());
        assertThat(payload.findValuesAsText("orderId")).containsOnly(record.key());
        expectValid(new TextNode(record.key()), "/components/messageTraits/CloudEvent/bindings/kafka/key");
        expectValid(headers, "/components/messageTraits/CloudEvent/headers");
        expectValid(payload, message + "/payload");
    }

    private void expectValid(JsonNode json, String pointer) {
        assertThat(schemas.getSchema(SchemaLocation.of(FILE.toUri() + "#" + pointer))
                        .validate(json))
                .as("%s", json)
                .isEmpty();
    }

    private static String nameOf(ConsumerRecord<String, String> record) {
        return headersOf(record).required("ce_type").asText().split("\\.", -1)[2];
    }

    private static JsonNode headersOf(ConsumerRecord<String, String> record) {
        var headers = Json.object();
        record.headers().forEach(header -> headers.put(header.key(), new String(header.value(), UTF_8)));
        return headers;
    }
}
