package dev.checkstand.audit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Has inventory add up stretches of SKUs' histories, in calls of bounded size. What is in a history never changes. */
final class MovementSums {
    private static final long MOVEMENTS_A_CALL = 100_000;

    /** A SKU's movements with a number above {@code after}, up to and including {@code upTo}. */
    record Span(String sku, long after, long upTo) {}

    /**
     * {@code taken} and {@code freed} are the rises and the falls in reserved units, both as positive numbers.
     * {@code overrun} is whether the history goes on past the movement that the SKU has as its latest.
     */
    record Sum(String sku, long movements, long onHand, long taken, long freed, boolean overrun) {
        static Sum none(String sku) {
            return new Sum(sku, 0, 0, 0, 0, false);
        }

        Sum plus(Sum other) {
            return new Sum(
                    sku,
                    movements + other.movements,
                    onHand + other.onHand,
                    taken + other.taken,
                    freed + other.freed,
                    overrun || other.overrun);
        }
    }

    record Question(List<Span> spans, @Nullable UUID upToOrder) {}

    private MovementSums() {}

    /** By SKU. With {@code upToOrder}, only the movements of orders up to that id count. */
    static Map<String, Sum> of(Api inventory, List<Span> spans, @Nullable UUID upToOrder) {
        Map<String, Sum> sums = new HashMap<>();
        spans.forEach(span -> sums.put(span.sku(), Sum.none(span.sku())));
        for (List<Span> call : inCalls(spans)) {
            inventory
                    .ask("/audit/movement-sums", new Question(call, upToOrder), Sum.class)
                    .forEach(sum -> sums.merge(sum.sku(), sum, Sum::plus));
        }
        return sums;
    }

    private static List<List<Span>> inCalls(List<Span> spans) {
        List<List<Span>> calls = new ArrayList<>();
        long room = 0;
        for (Span span : spans) {
            for (long after = span.after(); after < span.upTo(); ) {
                if (room == 0) {
                    calls.add(new ArrayList<>());
                    room = MOVEMENTS_A_CALL;
                }
                long length = Math.min(room, span.upTo() - after);
                calls.get(calls.size() - 1).add(new Span(span.sku(), after, after + length));
                after += length;
                room -= length;
            }
        }
        return calls;
    }
}
