package dev.checkstand.e2e.monitoring;

import static dev.checkstand.e2e.harness.TestShop.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.checkstand.client.Basket;
import dev.checkstand.client.Json;
import dev.checkstand.client.Order;
import dev.checkstand.client.Request;
import dev.checkstand.client.Service;
import dev.checkstand.e2e.harness.TestShop;
import dev.checkstand.e2e.harness.TestStack;
import dev.checkstand.servers.Loopback;
import io.opentelemetry.proto.collector.trace.v1.ExportTraceServiceRequest;
import io.opentelemetry.proto.trace.v1.ResourceSpans;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A stack with a trace collector and JSON logs. */
class ObservabilityIT {
    private record Span(String trace, String service, String name) {}

    private static final Queue<Span> SPANS = new ConcurrentLinkedQueue<>();
    private static HttpServer collector;
    private static TestStack stack;
    private static TestShop shop;

    @BeforeAll
    static void start() throws IOException {
        collector = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        collector.createContext("/v1/traces", exchange -> {
            ExportTraceServiceRequest.parseFrom(exchange.getRequestBody())
                    .getResourceSpansList()
                    .forEach(ObservabilityIT::collect);
            exchange.sendResponseHeaders(200, -1);
            exchange.close();
        });
        collector.start();
        stack = TestStack.start(
                "observed",
                1,
                Map.of(
                        "OTEL_EXPORTER_OTLP_ENDPOINT",
                        "http://" + Loopback.HOST + ":" + collector.getAddress().getPort(),
                        "OTEL_EXPORTER_OTLP_PROTOCOL",
                        "http/protobuf",
                        "QUARKUS_OTEL_BSP_SCHEDULE_DELAY",
                        "200ms",
                        "CHECKSTAND_LOG_JSON",
                        "true"));
        shop = stack.shop();
    }

    @AfterAll
    static void stop() {
        stack.close();
        collector.stop(0);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void oneTraceRunsFromThePostThroughAllThreeServices(boolean byCard) {
        String trace = UUID.randomUUID().toString().replace("-", "");
        Basket basket = byCard ? basket().paidByCard("pm_card_visa") : basket();

        shop.call(basket.request().with("traceparent", "00-" + trace + "-00000000000000a1-01"))
                .ok();

        eventually(() -> assertThat(SPANS)
                .contains(
                        new Span(trace, "order-service", "POST /orders"),
                        new Span(trace, "inventory-service", "handle OrderPlaced"),
                        new Span(trace, "payment-service", "handle StockReserved"),
                        new Span(trace, "order-service", "handle PaymentSucceeded")));
    }

    @Test
    void everyMetricThatARuleOrTheDashboardNamesExistsAndNoLabelGrowsWithOrders() throws IOException {
        Order order = shop.buy(basket());
        shop.order(order.id());
        String scraped = Arrays.stream(Service.values())
                .map(service -> shop.call(Request.get(service, "/q/metrics")).body())
                .collect(Collectors.joining());

        for (String file : List.of("alerts.yaml", "dashboard.json")) {
            assertThat(AlertRulesTest.found("(checkstand_\\w+)", AlertRulesTest.MONITORING.resolve(file)))
                    .isNotEmpty()
                    .allSatisfy(metric -> assertThat(scraped).containsPattern("(?m)^" + metric + "[{ ]"));
        }
        assertThat(scraped)
                .containsPattern("checkstand_orders_total\\{status=\"CONFIRMED\",?} [1-9]")
                .doesNotContain(order.id());
    }

    @Test
    void logsAreJsonAndSayNothingOfOrdersThatGoWell() throws IOException {
        Order order = shop.buy(basket());

        for (Service service : Service.values()) {
            assertThat(Files.readAllLines(stack.data().resolve("logs/" + service.label() + "-1.log")))
                    .isNotEmpty()
                    .allSatisfy(line -> assertThat(
                                    Json.parse(line).required("level").asText())
                            .isNotEqualTo("ERROR"))
                    .noneMatch(line -> line.contains(order.id())
                            || line.contains(stack.file().operatorKey()));
        }
    }

    private static Basket basket() {
        return Basket.of(shop.customerWith(500)).with(1, shop.skuWith(1), 500);
    }

    private static void collect(ResourceSpans batch) {
        String service = batch.getResource().getAttributesList().stream()
                .filter(attribute -> attribute.getKey().equals("service.name"))
                .map(attribute -> attribute.getValue().getStringValue())
                .findFirst()
                .orElseThrow();
        batch.getScopeSpansList().stream()
                .flatMap(scope -> scope.getSpansList().stream())
                .forEach(span -> SPANS.add(
                        new Span(HexFormat.of().formatHex(span.getTraceId().toByteArray()), service, span.getName())));
    }
}
