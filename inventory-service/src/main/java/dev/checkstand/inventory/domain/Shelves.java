package dev.checkstand.inventory.domain;

import dev.checkstand.events.Sku;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The SKUs that one transaction has locked, as it changes them. However often a SKU moves, it is written once. */
public final class Shelves {
    /** A movement and its place in its SKU's history. */
    public record Entry(long number, Movement movement) {}

    private final Map<Sku, StockLevel> found = new HashMap<>();
    private final Map<Sku, StockLevel> moved = new HashMap<>();
    private final List<Entry> entries = new ArrayList<>();

    public Shelves(Collection<StockLevel> levels) {
        levels.forEach(level -> found.put(level.sku(), level));
    }

    /** Empty for a SKU that was never stocked. */
    public Optional<StockLevel> level(Sku sku) {
        StockLevel level = moved.get(sku);
        return Optional.ofNullable(level != null ? level : found.get(sku));
    }

    public StockLevel levelOrEmpty(Sku sku) {
        return level(sku).orElseGet(() -> StockLevel.empty(sku));
    }

    public StockLevel move(Movement movement) {
        StockLevel level = levelOrEmpty(movement.sku()).after(movement);
        moved.put(level.sku(), level);
        entries.add(new Entry(level.movements(), movement));
        return level;
    }

    public List<StockLevel> created() {
        return moved.values().stream()
                .filter(level -> !found.containsKey(level.sku()))
                .toList();
    }

    public List<StockLevel> changed() {
        return moved.values().stream()
                .filter(level -> found.containsKey(level.sku()))
                .toList();
    }

    public List<Entry> entries() {
        return entries;
    }
}
