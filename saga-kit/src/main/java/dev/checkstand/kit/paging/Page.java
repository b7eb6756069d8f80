package dev.checkstand.kit.paging;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Part of a list. {@code next} goes into {@code ?after=}, and is null on the last page. */
public record Page<T>(List<T> items, @Nullable String next) {
    public <U> Page<U> map(Function<T, U> function) {
        return new Page<>(items.stream().map(function).toList(), next);
    }
}
