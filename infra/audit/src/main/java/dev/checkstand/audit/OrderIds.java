package dev.checkstand.audit;

import java.util.Comparator;
import java.util.UUID;

/** Order ids, in the order in which PostgreSQL lists them, which {@link UUID#compareTo} does not follow. */
final class OrderIds {
    static final UUID FIRST = new UUID(0, 0);
    static final Comparator<UUID> ORDER = (a, b) -> {
        int high = Long.compareUnsigned(a.getMostSignificantBits(), b.getMostSignificantBits());
        return high != 0 ? high : Long.compareUnsigned(a.getLeastSignificantBits(), b.getLeastSignificantBits());
    };

    private OrderIds() {}

    static boolean isBefore(UUID a, UUID b) {
        return ORDER.compare(a, b) < 0;
    }

    /** The cursor of a list that starts at this id. */
    static UUID justBefore(UUID id) {
        long low = id.getLeastSignificantBits();
        return new UUID(id.getMostSignificantBits() - (low == 0 ? 1 : 0), low - 1);
    }
}
