package dev.checkstand.console.api;

import java.util.Arrays;

/** The three services. */
public enum Service {
    ORDERS("Orders", "order"),
    INVENTORY("Inventory", "inventory"),
    PAYMENTS("Payments", "payment");

    private final String title;
    private final String noun;

    Service(String title, String noun) {
        this.title = title;
        this.noun = noun;
    }

    public static Service named(String noun) {
        return Arrays.stream(values())
                .filter(service -> service.noun.equals(noun))
                .findAny()
                .orElseThrow(() -> new Trouble(404, "There is no service named " + noun));
    }

    public String title() {
        return title;
    }

    /** As in "the order service". An order's history and the console's paths name it so. */
    public String noun() {
        return noun;
    }
}
