package dev.checkstand.client;

import com.fasterxml.jackson.databind.JsonNode;

/** An order as the order service showed it. */
public record Order(JsonNode json) {

    public String id() {
        return json.required("id").asText();
    }

    public String status() {
        return json.required("status").asText();
    }

    /** The status, followed by its reason if it has one: {@code REJECTED OUT_OF_STOCK}. */
    public String outcome() {
        return json.hasNonNull("reason") ? status() + " " + json.get("reason").asText() : status();
    }

    public long total() {
        return json.required("total").longValue();
    }

    public long paid() {
        return json.required("paid").longValue();
    }

    public long refunded() {
        return json.required("refunded").longValue();
    }
}
