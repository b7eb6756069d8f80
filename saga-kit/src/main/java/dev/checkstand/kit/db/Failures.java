package dev.checkstand.kit.db;

import io.quarkus.narayana.jta.QuarkusTransactionException;
import java.sql.SQLException;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Tells what a failed transaction's exception means for trying again. */
public final class Failures {
    /** Serialization failure, deadlock, and the unique violation of losing a race to insert a row. */
    private static final Set<String> LOST_RACE = Set.of("40001", "40P01", "23505");

    /** SQLSTATE classes that blame the data: cardinality, value, constraint, size, RAISE. */
    private static final Set<String> DATA = Set.of("21", "22", "23", "54", "P0");

    private Failures() {}

    /** Whether another transaction got in the way, so that an immediate rerun is likely to work. */
    static boolean lostRace(Throwable failure) {
        return sqlState(failure).filter(LOST_RACE::contains).isPresent();
    }

    /** Whether the database is at fault and not the work, which may then succeed later. */
    public static boolean isOutage(Throwable failure) {
        return sqlState(failure)
                .map(state -> DATA.stream().noneMatch(state::startsWith))
                .orElse(failure instanceof QuarkusTransactionException);
    }

    private static Optional<String> sqlState(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .filter(SQLException.class::isInstance)
                .map(cause -> Objects.toString(((SQLException) cause).getSQLState(), ""))
                .findFirst();
    }
}
