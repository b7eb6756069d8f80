package baseline;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.concurrent.Executors;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** POST /orders. It always answers once the order has settled, as "Prefer: wait" asks. */
final class Http {
    private static final JsonMapper JSON = new JsonMapper();

    private Http() {}

    static void serve(int port, int threads, Saga saga) throws IOException {
        System.setProperty("sun.net.httpserver.nodelay", "true");
        System.setProperty("sun.net.httpserver.maxIdleConnections", "4096");
        var server = HttpServer.create(new InetSocketAddress("127.0.0.1", port), 4096);
        server.setExecutor(Executors.newFixedThreadPool(threads));
        server.createContext("/orders", exchange -> handle(exchange, saga));
        server.start();
        System.out.println("READY http://127.0.0.1:" + port);
    }

    private static void handle(HttpExchange exchange, Saga saga) throws IOException {
        try (exchange) {
            String id = exchange.getRequestHeaders().getFirst("Idempotency-Key");
            Order order = parse(exchange.getRequestBody().readAllBytes());
            if (!exchange.getRequestMethod().equals("POST") || id == null || id.isBlank() || order == null) {
                reply(exchange, 400, Map.of("error", "POST an order with an Idempotency-Key header"));
                return;
            }
            try {
                reply(exchange, 201, Map.of("id", id, "status", saga.place(id, order)));
            } catch (RuntimeException e) {
                e.printStackTrace();
                reply(exchange, 500, Map.of("error", "the order did not settle"));
            }
        }
    }

    private static Order parse(byte[] body) {
        try {
            return JSON.readValue(body, Order.class);
        } catch (JacksonException e) {
            return null;
        }
    }

    private static void reply(HttpExchange exchange, int code, Map<String, String> body) throws IOException {
        byte[] bytes = JSON.writeValueAsBytes(body);
        exchange.getResponseHeaders().set("Content-Type", "application/json");
        exchange.sendResponseHeaders(code, bytes.length);
        exchange.getResponseBody().write(bytes);
    }
}
