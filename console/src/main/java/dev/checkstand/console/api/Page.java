package dev.checkstand.console.api;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Part of a list. {@code next} is the cursor of what follows. */
public record Page<T>(List<T> items, @Nullable String next) {
    public Page<T> only(Predicate<T> wanted) {
        return new Page<>(items.stream().filter(wanted).toList(), next);
    }

    public static <T> Page<T> empty() {
        return new Page<>(List.of(), null);
    }
}
