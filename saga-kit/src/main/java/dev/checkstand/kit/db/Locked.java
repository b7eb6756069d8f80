package dev.checkstand.kit.db;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The rows that a batch has locked, as it changes them, so that each is written once at the end.
 *
 * <p>{@code FOR UPDATE} locks nothing where there is no row yet. Such a row must be saved by a plain {@code INSERT}: if
 * another transaction got there first, that fails, and {@link Transactions} reruns the batch, which then finds the row.
 */
public final class Locked<K, V> {
    private final Function<V, K> key;
    private final Map<K, V> found = new HashMap<>();
    private final Map<K, V> latest = new LinkedHashMap<>();

    public Locked(Collection<V> rows, Function<V, K> key) {
        this.key = key;
        rows.forEach(row -> found.put(key.apply(row), row));
    }

    public @Nullable V get(K id) {
        V row = latest.get(id);
        return row != null ? row : found.get(id);
    }

    /** A row that existed, as it was before this batch. */
    public V asFound(K id) {
        return Objects.requireNonNull(found.get(id));
    }

    public void put(V row) {
        latest.put(key.apply(row), row);
    }

    public List<V> created() {
        return latest.values().stream()
                .filter(row -> !found.containsKey(key.apply(row)))
                .toList();
    }

    public List<V> changed() {
        return latest.values().stream()
                .filter(row -> !found.getOrDefault(key.apply(row), row).equals(row))
                .toList();
    }
}
