package dev.checkstand.client;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpHeaders;

/** What a service answered. */
public record Reply(Request request, int status, HttpHeaders headers, String body) {

    public JsonNode json() {
        return Json.parse(body);
    }

    /** The body of a 2xx answer. Any other answer throws. */
    public JsonNode ok() {
        if (!isSuccess()) {
            throw new CallFailure(toString());
        }
        return json();
    }

    public boolean isSuccess() {
        return status / 100 == 2;
    }

    /** Whether the answer says what happened. After any other, the request may or may not have had its effect. */
    public boolean isDefinite() {
        return status < 500 && status != 429;
    }

    /** The header's value, or an empty text. */
    public String header(String name) {
        return headers.firstValue(name).orElse("");
    }

    @Override
    public String toString() {
        return request + " answered " + status + " " + body;
    }
}
