package dev.checkstand.client;

import com.fasterxml.jackson.databind.JsonNode;

/** The units of one SKU. */
public record Stock(long onHand, long reserved, long available) {

    public static Stock of(JsonNode json) {
        return new Stock(
                json.required("onHand").longValue(),
                json.required("reserved").longValue(),
                json.required("available").longValue());
    }
}
