package dev.checkstand.kit.paging;

import dev.checkstand.kit.Ids;
import dev.checkstand.kit.problem.Problem;
import jakarta.ws.rs.QueryParam;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jspecify.annotations.Nullable;

/** {@code ?limit=} and {@code ?after=}, as a {@code @BeanParam}. A cursor is the sort key of a page's last item. */
public class PageRequest {
    private static final int DEFAULT_LIMIT = 100;
    private static final int MAX_LIMIT = 1_000;
    private static final int MAX_BYTES = 2_000_000;

    @QueryParam("limit")
    @Parameter(schema = @Schema(type = SchemaType.INTEGER, minimum = "1", maximum = "1000", defaultValue = "100"))
    @Nullable
    String limit;

    @QueryParam("after")
    @Parameter(description = "The `next` of the page before")
    @Nullable
    String after;

    /** How many rows to fetch: one more than the page takes, to learn whether another follows. */
    public int rows() {
        return limit() + 1;
    }

    public <C> C after(Function<String, C> parser, C start) {
        try {
            return after == null || after.isEmpty() ? start : parser.apply(after);
        } catch (RuntimeException e) {
            throw Problem.invalid("after", "must be the next of an earlier page of this list")
                    .raise();
        }
    }

    public UUID afterId() {
        return after(UUID::fromString, Ids.FIRST);
    }

    /** Makes the page from up to {@link #rows()} rows. */
    public <T> Page<T> of(List<T> rows, Function<T, Object> cursor) {
        return cut(rows, limit(), cursor);
    }

    /** Makes a page of keys that ends early where the items behind them would be too large to hold at once. */
    public <K> Page<K> ofSized(List<Sized<K>> rows) {
        int size = 0;
        for (long bytes = 0; size < rows.size() && bytes < MAX_BYTES; size++) {
            bytes += rows.get(size).bytes();
        }
        return cut(rows.stream().map(Sized::key).toList(), Math.min(size, limit()), key -> key);
    }

    private static <T> Page<T> cut(List<T> rows, int size, Function<T, Object> cursor) {
        return rows.size() <= size
                ? new Page<>(rows, null)
                : new Page<>(
                        rows.subList(0, size), cursor.apply(rows.get(size - 1)).toString());
    }

    private int limit() {
        if (limit == null) {
            return DEFAULT_LIMIT;
        }
        int wanted = limit.matches("\\d{1,4}") ? Integer.parseInt(limit) : 0;
        if (wanted < 1 || wanted > MAX_LIMIT) {
            throw Problem.invalid("limit", "must be a whole number between 1 and " + MAX_LIMIT)
                    .raise();
        }
        return wanted;
    }
}
