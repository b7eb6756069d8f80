package dev.checkstand.kit.inbox;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** Holds an event back until the next one with its key comes, or patience runs out. A key's events keep their order. */
final class WaitingRoom<T> {
    static final Duration PATIENCE = Duration.ofMillis(250);

    private record Waiting<T>(T event, long since) {}

    private final Map<String, Waiting<T>> waiting = new LinkedHashMap<>();
    private final Function<T, String> keyOf;
    private final Predicate<T> canWait;

    WaitingRoom(Function<T, String> keyOf, Predicate<T> canWait) {
        this.keyOf = keyOf;
        this.canWait = canWait;
    }

    /** Takes new events, and gives all that are to be handled now. Times are from {@link System#nanoTime}. */
    List<T> admit(List<T> events, long now) {
        List<T> ready = new ArrayList<>(2 * events.size());
        Set<String> met = new HashSet<>();
        for (T event : events) {
            String key = keyOf.apply(event);
            Waiting<T> earlier = waiting.remove(key);
            if (earlier != null) {
                ready.add(earlier.event());
            }
            if (met.add(key) && earlier == null && canWait.test(event)) {
                waiting.put(key, new Waiting<>(event, now));
            } else {
                ready.add(event);
            }
        }
        for (Iterator<Waiting<T>> oldest = waiting.values().iterator(); oldest.hasNext(); oldest.remove()) {
            Waiting<T> next = oldest.next();
            if (now - next.since() < PATIENCE.toNanos()) {
                break;
            }
            ready.add(next.event());
        }
        return ready;
    }

    /** Gives all that are waiting. */
    List<T> clear() {
        List<T> all = waiting.values().stream().map(Waiting::event).toList();
        waiting.clear();
        return all;
    }

    /** When the event that has waited longest came. */
    OptionalLong since() {
        return waiting.isEmpty()
                ? OptionalLong.empty()
                : OptionalLong.of(waiting.values().iterator().next().since());
    }
}
