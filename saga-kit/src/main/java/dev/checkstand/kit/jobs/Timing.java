package dev.checkstand.kit.jobs;

import java.time.Duration;

/** When a job is to run, and its place among the jobs of its lane that are due. */
public record Timing(Duration delay, Priority priority) {
    public enum Priority {
        HIGH(0),
        NORMAL(1),
        LOW(2);

        private final int rank;

        Priority(int rank) {
            this.rank = rank;
        }

        int rank() {
            return rank;
        }
    }

    public static Timing now(Priority priority) {
        return new Timing(Duration.ZERO, priority);
    }
}
