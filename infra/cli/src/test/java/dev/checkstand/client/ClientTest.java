package dev.checkstand.client;

import static dev.checkstand.client.Service.INVENTORY;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import dev.checkstand.servers.Loopback;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.NotEmpty;
import org.junit.jupiter.api.Test;

class ClientTest {
    private final Queue<String> keysSeen = new ConcurrentLinkedQueue<>();

    @Test
    void repeatsOneKeyOverTheReplicasUntilTheAnswerIsDefinite() throws IOException {
        HttpServer server = answeringInTurn(503, 429, 409, 201);
        try {
            var client = new Client(
                    Map.of(
                            INVENTORY,
                            List.of(
                                    at(Loopback.freePort()),
                                    at(server.getAddress().getPort()))),
                    "key");
            Request request = Shop.adjustment("mug", 1);

            Reply reply = client.call(request);

            assertThat(reply.status()).isEqualTo(409);
            assertThat(keysSeen).hasSize(3).containsOnly(request.headers().get(Request.IDEMPOTENCY_KEY));
            assertThatThrownBy(reply::ok).hasMessageContaining("POST /stock/mug/adjustments answered 409");
        } finally {
            server.stop(0);
        }
    }

    @Property(tries = 300, seed = "1")
    void anyTextStaysOneSegmentOfAPath(@ForAll @NotEmpty String sku) {
        var uri = URI.create(Request.get(INVENTORY, "/stock/{}", sku).path());

        assertThat(uri.getRawPath()).matches("/stock/[^/]+");
        assertThat(uri.getPath()).isEqualTo("/stock/" + sku);
    }

    private HttpServer answeringInTurn(Integer... statuses) throws IOException {
        var script = new ConcurrentLinkedQueue<>(List.of(statuses));
        var server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            keysSeen.add(exchange.getRequestHeaders().getFirst(Request.IDEMPOTENCY_KEY));
            exchange.sendResponseHeaders(script.remove(), 0);
            exchange.getResponseBody().write("{}".getBytes(UTF_8));
            exchange.close();
        });
        server.start();
        return server;
    }

    private static URI at(int port) {
        return URI.create("http://" + Loopback.HOST + ":" + port);
    }
}
