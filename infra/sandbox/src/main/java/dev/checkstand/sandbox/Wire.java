package dev.checkstand.sandbox;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Stripe's JSON for each object, with the fields that bear on where the money is. */
final class Wire {
    private Wire() {}

    static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }

    static String newId(String prefix) {
        return prefix + "_" + UUID.randomUUID().toString().replace("-", "").substring(0, 24);
    }

    static ObjectNode intent(Intent intent) {
        ObjectNode json = resource("payment_intent", intent.id, intent.amount, intent, intent.metadata)
                .put("status", intent.status)
                .put("amount_received", intent.received())
                .put("client_secret", intent.secret)
                .put("payment_method", intent.method)
                .put("latest_charge", intent.is("succeeded") ? part("ch", intent) : null);
        if (intent.declineCode != null) {
            json.set("last_payment_error", decline(intent));
        }
        if (intent.is("requires_action")) {
            json.putObject("next_action").put("type", "use_stripe_sdk");
        }
        return json;
    }

    static ObjectNode decline(Intent intent) {
        return object().put("type", "card_error")
                .put("code", "card_declined")
                .put("decline_code", intent.declineCode)
                .put("message", "Your card was declined.");
    }

    static ObjectNode charge(Intent intent) {
        return resource("charge", part("ch", intent), intent.amount, intent, intent.metadata)
                .put("payment_intent", intent.id)
                .put("status", "succeeded")
                .put("amount_refunded", intent.amount - intent.refundable())
                .put("disputed", intent.dispute != null);
    }

    static ObjectNode refund(Intent intent, Intent.Refund refund) {
        return resource("refund", refund.id(), refund.amount(), intent, refund.metadata())
                .put("payment_intent", intent.id)
                .put("status", refund.status())
                .put("failure_reason", refund.status().equals("failed") ? "expired_or_canceled_card" : null);
    }

    static ObjectNode dispute(Intent intent) {
        return resource("dispute", part("du", intent), intent.refundable(), intent, Map.of())
                .put("payment_intent", intent.id)
                .put("status", intent.dispute);
    }

    static ObjectNode list(Request request, List<ObjectNode> all) {
        List<String> ids = all.stream().map(item -> item.get("id").asText()).toList();
        int from = request.field("starting_after").map(ids::indexOf).orElse(-1) + 1;
        long limit = Math.min(100, request.number("limit", 10));
        int to = (int) Math.min(all.size(), from + limit);
        ObjectNode json =
                object().put("object", "list").put("url", request.path()).put("has_more", to < all.size());
        json.putArray("data").addAll(all.subList(from, to));
        return json;
    }

    private static String part(String prefix, Intent intent) {
        return prefix + intent.id.substring("pi".length());
    }

    private static ObjectNode resource(String type, String id, long amount, Intent of, Map<String, String> metadata) {
        ObjectNode json =
                object().put("id", id).put("object", type).put("amount", amount).put("currency", of.currency);
        metadata.forEach(json.putObject("metadata")::put);
        return json;
    }
}
