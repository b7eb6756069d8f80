package dev.checkstand.kit.inbox;

import java.util.List;
import java.util.Set;

/** A service's reaction to other services' events. Exactly one bean implements it. */
public interface EventHandler<E> {
    /** The events that it needs. Others are skipped unread. */
    Set<Class<? extends E>> types();

    /**
     * Handles events that are new, in the transaction that records them as handled. If this throws, nothing of it is
     * kept and it is called again with fewer. An event that fails alone becomes a dead letter.
     */
    void handle(List<Received<E>> events);

    /**
     * Whether this event comes to little until the next one with its key. It is then held back for that one, a quarter
     * of a second at most, and the two share their reads and writes.
     */
    default boolean canWait(E event) {
        return false;
    }
}
