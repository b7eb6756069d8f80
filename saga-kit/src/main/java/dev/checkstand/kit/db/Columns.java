package dev.checkstand.kit.db;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Turns rows into one array per column, for {@code unnest(?::uuid[], ?::bigint[], ...)}. */
public final class Columns<T> {
    private final Collection<T> rows;
    private final List<Object> arrays = new ArrayList<>();

    private Columns(Collection<T> rows) {
        this.rows = rows;
    }

    public static <T> Columns<T> of(Collection<T> rows) {
        return new Columns<>(rows);
    }

    /** These values as one parameter, for {@code = ANY(?::uuid[])}. */
    public static Object array(Collection<?> values) {
        return of(values).text(value -> value).arrays.get(0);
    }

    /** A column of anything whose {@code toString} PostgreSQL can cast: text, ids, enums, times, booleans. */
    public Columns<T> text(Function<T, @Nullable Object> column) {
        String[] values = new String[rows.size()];
        int i = 0;
        for (T row : rows) {
            Object value = column.apply(row);
            values[i++] = value == null ? null : value.toString();
        }
        arrays.add(values);
        return this;
    }

    public Columns<T> number(ToLongFunction<T> column) {
        arrays.add(rows.stream().mapToLong(column).toArray());
        return this;
    }

    public Object[] arrays() {
        return arrays.toArray();
    }

    boolean isEmpty() {
        return rows.isEmpty();
    }
}
