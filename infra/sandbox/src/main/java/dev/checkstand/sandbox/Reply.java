package dev.checkstand.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** An HTTP answer. */
record Reply(int status, String body) {
    /** No answer at all: the connection is closed. */
    static final Reply HANG_UP = new Reply(0, "");

    static final Reply ERROR_500 = error(500, "api_error", "internal_error", "Something went wrong on our end.");

    static Reply ok(JsonNode body) {
        return new Reply(200, body.toString());
    }

    static Reply error(int status, String type, String code, String message) {
        return error(status, Wire.object().put("type", type).put("code", code).put("message", message));
    }

    static Reply error(int status, ObjectNode error) {
        return new Reply(status, Wire.object().set("error", error).toString());
    }

    static Reply of(Throwable failure) {
        Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
        return cause instanceof Refusal refusal
                ? refusal.reply()
                : error(500, "api_error", "sandbox_fault", String.valueOf(cause));
    }

    CompletableFuture<Reply> now() {
        return CompletableFuture.completedFuture(this);
    }

    void send(HttpExchange exchange) {
        try (exchange) {
            if (!equals(HANG_UP)) {
                byte[] bytes = body.getBytes(UTF_8);
                exchange.getResponseHeaders().set("Content-Type", "application/json");
                exchange.sendResponseHeaders(status, bytes.length);
                exchange.getResponseBody().write(bytes);
            }
        } catch (IOException callerLeft) {
            // What was done stays done, as it would at Stripe.
        }
    }
}
