package dev.checkstand.events;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Who takes the money. */
public enum Provider {
    @JsonProperty("wallet")
    WALLET,
    @JsonProperty("stripe")
    STRIPE
}
