package dev.checkstand.client;

import java.util.Locale;

/** The three services. */
public enum Service {
    ORDERS("order-service"),
    INVENTORY("inventory-service"),
    PAYMENTS("payment-service");

    private final String module;

    Service(String module) {
        this.module = module;
    }

    public String module() {
        return module;
    }

    /** Its name in stack.json, and that of its database. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
