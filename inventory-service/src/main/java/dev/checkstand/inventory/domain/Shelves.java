package dev.checkstand.inventory.domain;

import dev.checkstand.events.Sku;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The SKUs that one transaction has locked, as it changes them. However often a SKU moves, it is written once. */
public final class Shelves {
    /** A movement and its place in its SKU's history. */
    public record Entry(long number, Movement movement) {}

    private static final class Shelf {
        final List<Entry> entries = new ArrayList<>();
        final boolean existed;
        StockLevel level;

        Shelf(StockLevel level, boolean existed) {
            this.level = level;
            this.existed = existed;
        }
    }

    private final Map<Sku, Shelf> shelves = new LinkedHashMap<>();

    public Shelves(Collection<StockLevel> levels) {
        levels.forEach(level -> shelves.put(level.sku(), new Shelf(level, true)));
    }

    /** Empty for a SKU that was never stocked. */
    public Optional<StockLevel> level(Sku sku) {
        Shelf shelf = shelves.get(sku);
        return shelf == null ? Optional.empty() : Optional.of(shelf.level);
    }

    public StockLevel levelOrEmpty(Sku sku) {
        return level(sku).orElseGet(() -> StockLevel.empty(sku));
    }

    public StockLevel move(Movement movement) {
        Shelf shelf = shelves.computeIfAbsent(movement.sku(), sku -> new Shelf(StockLevel.empty(sku), false));
        shelf.level = shelf.level.after(movement);
        shelf.entries.add(new Entry(shelf.level.movements(), movement));
        return shelf.level;
    }

    public List<StockLevel> created() {
        return moved(false);
    }

    public List<StockLevel> changed() {
        return moved(true);
    }

    /** SKU by SKU. */
    public List<Entry> entries() {
        List<Entry> entries = new ArrayList<>();
        shelves.values().forEach(shelf -> entries.addAll(shelf.entries));
        return entries;
    }

    private List<StockLevel> moved(boolean existed) {
        return shelves.values().stream()
                .filter(shelf -> shelf.existed == existed && !shelf.entries.isEmpty())
                .map(shelf -> shelf.level)
                .toList();
    }
}
