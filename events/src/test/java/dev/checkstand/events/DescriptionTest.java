package dev.checkstand.events;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SpecVersion.VersionFlag;
import dev.checkstand.kit.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.time.Instant;
import java.util.Arrays;
import java.util.Currency;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the records, asyncapi.yaml and the samples to each other. A sample is frozen: consumers have read its like. */
class DescriptionTest {
    private static final Map<String, Class<?>> TOPICS = Map.of(
            "checkstand.orders", OrderEvent.class,
            "checkstand.inventory", StockEvent.class,
            "checkstand.payments", PaymentEvent.class);
    private static final Map<Class<?>, String> SCALARS = Map.of(
            int.class, "integer",
            long.class, "integer",
            boolean.class, "boolean",
            String.class, "string",
            Sku.class, "string",
            CustomerId.class, "string",
            Currency.class, "string",
            OrderId.class, "string uuid",
            Instant.class, "string date-time");

    private final JsonNode description;

    DescriptionTest() throws IOException {
        description = new YAMLMapper().readTree(resource("asyncapi.yaml"));
    }

    static Stream<Class<?>> events() {
        return Stream.of(Event.class.getPermittedSubclasses())
                .flatMap(kind -> Stream.of(kind.getPermittedSubclasses()));
    }

    @Test
    void eachTopicListsExactlyTheEventsOfItsService() {
        JsonNode channels = description.required("channels");

        assertThat(channels.findValuesAsText("address")).containsExactlyInAnyOrderElementsOf(TOPICS.keySet());
        for (JsonNode channel : channels) {
            Class<?>[] events = TOPICS.get(channel.get("address").asText()).getPermittedSubclasses();
            assertThat(channel.get("messages")
                            .valueStream()
                            .map(message -> follow(message).get("name").asText()))
                    .containsExactlyInAnyOrderElementsOf(Stream.of(events)
                            .map(event -> "dev.checkstand." + event.getSimpleName() + ".v1")
                            .toList());
        }
    }

    @ParameterizedTest
    @MethodSource("events")
    void itsSchemaSaysWhatItsRecordSays(Class<?> event) {
        expectSameShape(event, description.at(payloadOf(event)), event.getSimpleName());
    }

    @ParameterizedTest
    @MethodSource("events")
    void itsSampleIsValidAndIsWrittenBackAsItWasRead(Class<?> event) throws IOException {
        byte[] sample = resource("samples/" + event.getSimpleName() + ".v1.json");
        JsonNode tree = Json.read(sample, JsonNode.class);
        var schema = JsonSchemaFactory.getInstance(VersionFlag.V7)
                .getSchema(SchemaLocation.of("classpath:dev/checkstand/events/asyncapi.yaml#" + payloadOf(event)));

        assertThat(schema.validate(tree)).isEmpty();
        assertThat(schema.validate(Json.read("{}", JsonNode.class))).isNotEmpty();
        assertThat(Json.read(Json.write(Json.read(sample, event)), JsonNode.class))
                .isEqualTo(tree);
    }

    private void expectSameShape(Type type, JsonNode reference, String path) {
        JsonNode schema = follow(reference);
        String declared =
                (schema.path("type").asText() + " " + schema.path("format").asText()).strip();
        if (type instanceof ParameterizedType list) {
            assertThat(declared).as(path).isEqualTo("array");
            expectSameShape(list.getActualTypeArguments()[0], schema.path("items"), path + "[]");
            return;
        }
        Class<?> value = (Class<?>) type;
        if (SCALARS.containsKey(value)) {
            assertThat(declared).as(path).isEqualTo(SCALARS.get(value));
        } else if (value.isEnum()) {
            assertThat(schema.path("enum").toString()).as(path).isEqualTo(Json.write(value.getEnumConstants()));
        } else {
            RecordComponent[] fields = value.getRecordComponents();
            assertThat(declared).as(path).isEqualTo("object");
            assertThat(schema.path("properties").propertyStream().map(Map.Entry::getKey))
                    .as(path)
                    .containsExactlyElementsOf(names(Arrays.stream(fields)));
            assertThat(schema.path("required").valueStream().map(JsonNode::asText))
                    .as("what %s requires", path)
                    .containsExactlyElementsOf(names(Arrays.stream(fields)
                            .filter(field -> !field.getAnnotatedType().isAnnotationPresent(Nullable.class))
                            .filter(field -> !field.getAccessor().isAnnotationPresent(JsonSetter.class))));
            for (RecordComponent field : fields) {
                expectSameShape(
                        field.getGenericType(),
                        schema.at("/properties/" + field.getName()),
                        path + "." + field.getName());
            }
        }
    }

    private JsonNode follow(JsonNode node) {
        return node.has("$ref")
                ? description.requiredAt(node.get("$ref").asText().substring(1))
                : node;
    }

    private static String payloadOf(Class<?> event) {
        return "/components/messages/" + event.getSimpleName() + "/payload";
    }

    private static List<String> names(Stream<RecordComponent> fields) {
        return fields.map(RecordComponent::getName).toList();
    }

    private static byte[] resource(String name) throws IOException {
        try (InputStream bytes = Event.class.getResourceAsStream(name)) {
            assertThat(bytes).as(name).isNotNull();
            return bytes.readAllBytes();
        }
    }
}
