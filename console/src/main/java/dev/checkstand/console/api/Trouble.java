package dev.checkstand.console.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Why something could not be shown or done, in words for the person who asked. */
public final class Trouble extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** What is wrong with one row of an imported file. */
    public record Row(long row, String detail) {}

    /** The parts of a service's RFC 9457 answer that the console uses. */
    record Problem(
            @Nullable String code,
            @Nullable String detail,
            @Nullable List<Row> errors) {}

    private final int status;
    private final String code;
    private final transient List<Row> rows;

    public Trouble(int status, String explanation) {
        this(status, explanation, "", List.of());
    }

    Trouble(int status, String explanation, String code, List<Row> rows) {
        super(explanation.endsWith(".") ? explanation : explanation + ".", null, false, false);
        this.status = status;
        this.code = code;
        this.rows = rows;
    }

    public int status() {
        return status;
    }

    /** Whether the service gave this code for it. */
    public boolean is(String problemCode) {
        return code.equals(problemCode);
    }

    public List<Row> rows() {
        return rows;
    }

    /** Whether it is certain that nothing was done. */
    public boolean isRefusal() {
        return status < 500;
    }

    public boolean isAbsence() {
        return status == 404;
    }
}
