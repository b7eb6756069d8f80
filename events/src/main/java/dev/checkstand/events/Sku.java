package dev.checkstand.events;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;

/** A stock-keeping unit, by the shop's own case-sensitive name for it. */
public record Sku(@JsonValue String value) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Sku {
        Names.check(value);
    }

    @Override
    public String toString() {
        return value;
    }
}
