package dev.checkstand.console.databases;

import dev.checkstand.console.api.Answer;
import dev.checkstand.console.api.Service;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One service's PostgreSQL. */
public record Database(Service service, Answer<Condition> condition) {
    private static final int TABLES_SHOWN = 5;
    private static final long DEAD_ROWS_THAT_MATTER = 100_000;

    /** {@code tables} has those with the most dead rows first. */
    public record Condition(List<Connection> sessions, List<Table> tables) {
        public long bytes() {
            return tables.stream().mapToLong(Table::bytes).sum();
        }

        public List<Table> worstTables() {
            return tables.stream()
                    .sorted(Comparator.comparingLong(Table::deadRows)
                            .thenComparingLong(Table::bytes)
                            .reversed())
                    .limit(TABLES_SHOWN)
                    .toList();
        }

        public boolean isBloated() {
            return tables.stream().anyMatch(Table::isBloated);
        }
    }

    /** A session that is slow, blocks or is blocked. */
    public record Connection(
            int pid,
            @Nullable String application,
            @Nullable String state,
            long transactionMillis,
            List<Integer> blockedBy,
            @Nullable String query) {}

    public record Table(
            String name,
            long liveRows,
            long deadRows,
            long bytes,
            @Nullable Instant lastVacuum) {
        public boolean isBloated() {
            return deadRows > DEAD_ROWS_THAT_MATTER && deadRows > liveRows;
        }
    }
}
