package dev.checkstand.kit.problem;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.netty.handler.codec.http.HttpResponseStatus;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * An RFC 9457 problem.
 *
 * @param code stable, for programs to act on
 * @param field the part of the request at fault, such as {@code lines[2].quantity}
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(name = "Problem")
public record Problem(
        String type,
        String title,
        int status,
        String code,
        String detail,
        @Nullable String field) {
    public static final String MEDIA_TYPE = "application/problem+json";

    /** Carries a problem to the caller. */
    public static final class Raised extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final transient Problem problem;

        private Raised(Problem problem) {
            super(problem.detail(), null, false, false);
            this.problem = problem;
        }

        public Problem problem() {
            return problem;
        }
    }

    public static Problem of(int status, String code, String detail) {
        return new Problem(
                "about:blank", HttpResponseStatus.valueOf(status).reasonPhrase(), status, code, detail, null);
    }

    /** The cause continues a sentence that begins with the field: "must be positive". */
    public static Problem invalid(String field, String cause) {
        return of(400, "INVALID_REQUEST", field + " " + cause).about(field);
    }

    public static Problem notFound(String what) {
        return of(404, "NOT_FOUND", "There is no " + what);
    }

    public static Problem conflict(String code, String detail) {
        return of(409, code, detail);
    }

    public Problem about(String field) {
        return new Problem(type, title, status, code, detail, field);
    }

    public Raised raise() {
        return new Raised(this);
    }
}
