package dev.checkstand.console.orders;

import dev.checkstand.console.show.Figures;
import dev.checkstand.console.show.Words;
import java.util.List;

/** What inventory has done for an order. */
public record Reservation(String status, List<Item> items) {
    public record Item(long held, long shipped) {}

    public String headline() {
        return switch (status) {
            case "RESERVED" -> held() > 0 ? "Held" : shipped() > 0 ? "Shipped" : "None held";
            case "REJECTED" -> "Not available";
            default -> Words.words(status);
        };
    }

    public String remark() {
        return status.equals("RESERVED")
                ? Figures.counted(held(), "unit") + " held, " + Figures.grouped(shipped()) + " shipped"
                : "Nothing is held for this order";
    }

    private long held() {
        return items.stream().mapToLong(Item::held).sum();
    }

    private long shipped() {
        return items.stream().mapToLong(Item::shipped).sum();
    }
}
