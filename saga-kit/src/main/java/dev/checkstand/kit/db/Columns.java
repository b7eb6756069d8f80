package dev.checkstand.kit.db;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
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

    /**
     * A subquery that makes rows of columns of these types, such as {@code "uuid, bigint"}. It is for hot paths: the
     * plain {@code unnest(?, ?)} first copies every column into a store of its own.
     */
    public static String rows(String types) {
        return Arrays.stream(types.split(",", -1))
                .map(type -> "unnest(?::" + type.strip() + "[])")
                .collect(Collectors.joining(", ", "(SELECT ", ")"));
    }

    /** These values as one parameter, for {@code = ANY(?::text[])}. */
    public static Object array(Collection<?> values) {
        return of(values).text(value -> value).arrays.get(0);
    }

    /** Their ids as one parameter, for {@code = ANY(?::uuid[])}. */
    public static <T> Object ids(Collection<T> values, Function<T, @Nullable UUID> id) {
        return of(values).id(id).arrays.get(0);
    }

    /** A column of anything whose {@code toString} PostgreSQL can cast: text, enums, booleans. */
    public Columns<T> text(Function<T, @Nullable Object> column) {
        return add(BinaryArray.ofTexts(values(column)));
    }

    public Columns<T> id(Function<T, @Nullable UUID> column) {
        return add(BinaryArray.ofIds(values(column)));
    }

    public Columns<T> time(Function<T, @Nullable Instant> column) {
        return add(BinaryArray.ofTimes(values(column)));
    }

    public Columns<T> number(ToLongFunction<T> column) {
        long[] values = new long[rows.size()];
        int i = 0;
        for (T row : rows) {
            values[i++] = column.applyAsLong(row);
        }
        return add(values);
    }

    /** Also the columns of other rows, for a statement that takes both. */
    public Columns<T> and(Columns<?> others) {
        arrays.addAll(others.arrays);
        return this;
    }

    public Object[] arrays() {
        return arrays.toArray();
    }

    boolean isEmpty() {
        return rows.isEmpty();
    }

    private <V> List<@Nullable V> values(Function<T, @Nullable V> column) {
        List<@Nullable V> values = new ArrayList<>(rows.size());
        for (T row : rows) {
            values.add(column.apply(row));
        }
        return values;
    }

    private Columns<T> add(Object array) {
        arrays.add(array);
        return this;
    }
}
