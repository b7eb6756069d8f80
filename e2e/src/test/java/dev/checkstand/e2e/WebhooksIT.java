package dev.checkstand.e2e;

import static dev.checkstand.client.Service.ORDERS;
import static dev.checkstand.e2e.harness.Problems.expectProblem;
import static dev.checkstand.e2e.harness.TestShop.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpServer;
import dev.checkstand.client.Basket;
import dev.checkstand.client.Json;
import dev.checkstand.client.Order;
import dev.checkstand.client.Request;
import dev.checkstand.e2e.harness.EndToEnd;
import dev.checkstand.e2e.harness.TestShop;
import dev.checkstand.servers.Loopback;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

@EndToEnd
class WebhooksIT {
    private record Received(Headers headers, String body) {}

    private final TestShop shop;
    private final HttpServer receiver =
            HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 100);
    private final Queue<Received> received = new ConcurrentLinkedQueue<>();
    private final List<JsonNode> registered = new ArrayList<>();
    private volatile int answer = 204;

    WebhooksIT(TestShop shop) throws IOException {
        this.shop = shop;
        receiver.createContext("/hook", exchange -> {
            int status = answer;
            received.add(new Received(
                    exchange.getRequestHeaders(),
                    new String(exchange.getRequestBody().readAllBytes(), UTF_8)));
            exchange.sendResponseHeaders(status, -1);
            exchange.close();
        });
        receiver.createContext("/silent", neverAnswered -> {});
        receiver.start();
    }

    @AfterEach
    void unregister() {
        registered.forEach(endpoint -> assertThat(shop.call(Request.delete(
                                ORDERS, "/webhooks/{}", endpoint.required("id").asText()))
                        .status())
                .isEqualTo(204));
        receiver.stop(0);
    }

    @Test
    void theShopHearsOfEachChangeWithASignatureThatItCanCheck() throws GeneralSecurityException {
        String secret = register("/hook", "").required("secret").asText();

        Order order = shop.buy(basket());
        shop.call(Request.post(ORDERS, "/orders/{}/shipments", order.id()).json("{}"))
                .ok();
        shop.call(Request.post(ORDERS, "/orders/{}/refunds", order.id()).json("{\"amount\": 30}"))
                .ok();

        eventually(() -> assertThat(about(order))
                .extracting(notice -> Json.parse(notice.body()).required("type").asText())
                .containsOnly(
                        "order.placed",
                        "order.confirmed",
                        "order.shipped",
                        "order.fulfilled",
                        "order.refund_granted",
                        "order.refunded"));
        for (Received notice : about(order)) {
            assertThat(notice.headers().getFirst("webhook-signature")).isEqualTo(signature(notice, secret));
        }
        assertThat(shop.call(Request.get(ORDERS, "/webhooks")).body()).doesNotContain(secret);
    }

    @Test
    void aDeliveryIsRetriedThenGivenUpThenRedeliveredUnderOneId() {
        register("/hook", ", \"types\": [\"order.confirmed\"]");
        answer = 500;
        Order order = shop.buy(basket());
        eventually(() -> assertThat(about(order)).isNotEmpty());

        answer = 410;
        eventually(() -> assertThat(delivery(order).required("status").asText()).isEqualTo("FAILED"));
        String id = delivery(order).required("id").asText();
        assertThat(shop.call(Request.get(ORDERS, "/webhooks/deliveries?status=FAILED"))
                        .body())
                .contains(id);

        answer = 200;
        shop.call(Request.post(ORDERS, "/webhooks/deliveries/{}/redeliver", id)).ok();

        eventually(() -> assertThat(delivery(order).required("status").asText()).isEqualTo("DELIVERED"));
        assertThat(delivery(order).required("attempts").findValuesAsText("httpStatus"))
                .containsSubsequence("500", "410", "200");
        assertThat(about(order))
                .extracting(notice -> notice.headers().getFirst("webhook-id"))
                .containsOnly(id);
    }

    @Test
    void anEndpointThatNeverAnswersHoldsUpNeitherOrdersNorAnotherEndpoint() {
        register("/silent", "");
        register("/hook", ", \"types\": [\"order.confirmed\"]");
        Basket basket = Basket.of(shop.customerWith(100)).with(1, shop.skuWith(100), 1);

        // Behind the silent one, 200 deliveries at 15 s each would outlast any patience of this test.
        List<Order> orders =
                IntStream.range(0, 100).mapToObj(n -> shop.place(basket)).toList();

        eventually(() -> assertThat(orders).allMatch(order -> !about(order).isEmpty()));
    }

    @Test
    void aRegistrationThatCouldNeverWorkIsRefused() {
        expectProblem(shop.send(registration("file:///etc/passwd", "")), 400, "url", "https://");
        expectProblem(shop.send(registration(url("/hook").replace("//", "//me:pw@"), "")), 400, "password");
        expectProblem(shop.send(registration(url("/hook"), ", \"types\": [\"order.lost\"]")), 400, "order.confirmed");
    }

    /** As the Standard Webhooks specification has it, without the library that made it. */
    private static String signature(Received notice, String secret) throws GeneralSecurityException {
        Mac mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec(Base64.getDecoder().decode(secret.substring("whsec_".length())), "HmacSHA256"));
        String signed = String.join(
                ".",
                notice.headers().getFirst("webhook-id"),
                notice.headers().getFirst("webhook-timestamp"),
                notice.body());
        return "v1," + Base64.getEncoder().encodeToString(mac.doFinal(signed.getBytes(UTF_8)));
    }

    private JsonNode register(String path, String more) {
        JsonNode endpoint = shop.call(registration(url(path), more)).ok();
        registered.add(endpoint);
        return endpoint;
    }

    private static Request registration(String url, String more) {
        return Request.post(ORDERS, "/webhooks").json("{\"url\": \"" + url + "\"" + more + "}");
    }

    private String url(String path) {
        return "http://" + Loopback.HOST + ":" + receiver.getAddress().getPort() + path;
    }

    private List<Received> about(Order order) {
        return received.stream()
                .filter(notice -> notice.body().contains(order.id()))
                .toList();
    }

    private JsonNode delivery(Order order) {
        return shop.call(Request.get(ORDERS, "/webhooks/deliveries").where("orderId", order.id()))
                .ok()
                .required("items")
                .required(0);
    }

    private Basket basket() {
        return Basket.of(shop.customerWith(100)).with(1, shop.skuWith(1), 100).referenced("naïve €");
    }
}
