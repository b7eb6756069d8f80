package dev.checkstand.inventory.rest.csv;

import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.checkstand.kit.problem.Problem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers what is wrong with a file's rows, so that its author can mend many at once. */
public final class RowErrors {
    static final String INVALID_FILE = "INVALID_FILE";
    private static final int LISTED = 100;
    private static final int IN_DETAIL = 3;

    public record RowError(long row, @Nullable String column, String code, String detail) {}

    /** A problem with the first of its rows' errors, and the number of them all. */
    public record RowsProblem(@JsonUnwrapped Problem problem, int errorCount, List<RowError> errors) {}

    /** Carries a {@link RowsProblem} to the caller, and rolls back a transaction on its way. */
    public static final class Refused extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final transient RowsProblem answer;

        private Refused(RowsProblem answer) {
            super(answer.problem().detail(), null, false, false);
            this.answer = answer;
        }

        public RowsProblem answer() {
            return answer;
        }
    }

    private final int status;
    private final String code;
    private final Shortlist<RowError> first = new Shortlist<>(LISTED, comparingLong(RowError::row));
    private int count;

    private RowErrors(int status, String code) {
        this.status = status;
        this.code = code;
    }

    /** For what is wrong with the file itself. */
    static RowErrors inFile() {
        return new RowErrors(400, INVALID_FILE);
    }

    /** For where a sound file and the stock disagree. */
    public static RowErrors againstStock() {
        return new RowErrors(409, "IMPORT_CONFLICT");
    }

    /** A fault that nothing can be read past. */
    static Refused unreadable(long row, String cause) {
        RowErrors errors = inFile();
        errors.add(row, null, "UNREADABLE_ROW", "the row " + cause);
        return errors.refusal();
    }

    public void add(long row, @Nullable Column column, String code, String detail) {
        count++;
        first.add(new RowError(row, column == null ? null : column.heading(), code, detail));
    }

    public void requireNone() {
        if (count > 0) {
            throw refusal();
        }
    }

    private Refused refusal() {
        List<RowError> errors = first.items();
        String detail = errors.stream()
                .limit(IN_DETAIL)
                .map(error -> "Row " + error.row() + ": " + error.detail() + ".")
                .collect(joining(
                        " ", "Nothing was imported. ", count > IN_DETAIL ? " In all, " + count + " errors." : ""));
        return new Refused(new RowsProblem(Problem.of(status, code, detail), count, errors));
    }
}
