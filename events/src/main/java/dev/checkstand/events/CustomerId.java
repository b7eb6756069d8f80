package dev.checkstand.events;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;

/** A customer, by the shop's own case-sensitive name for them. */
public record CustomerId(@JsonValue String value) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public CustomerId {
        Names.check(value);
    }

    @Override
    public String toString() {
        return value;
    }
}
