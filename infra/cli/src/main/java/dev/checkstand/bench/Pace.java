package dev.checkstand.bench;

/** How hard the load pushes. */
public sealed interface Pace {
    /** Each caller waits for its answer, then asks again. */
    record Callers(int count) implements Pace {
        @Override
        public String toString() {
            return count + (count == 1 ? " caller" : " callers");
        }
    }

    /** Requests are due at fixed times, whatever the answers do, and latency counts from when each was due. */
    record Rate(int perSecond) implements Pace {
        @Override
        public String toString() {
            return perSecond + "/s";
        }
    }
}
