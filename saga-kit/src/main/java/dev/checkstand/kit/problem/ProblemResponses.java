package dev.checkstand.kit.problem;

import dev.checkstand.kit.KitConfig;
import dev.checkstand.kit.db.Failures;
import dev.checkstand.kit.json.Json;
import dev.checkstand.kit.outbox.EventTooLarge;
import io.quarkus.arc.properties.IfBuildProperty;
import io.quarkus.security.AuthenticationFailedException;
import io.quarkus.security.ForbiddenException;
import io.quarkus.security.UnauthorizedException;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.util.concurrent.CompletionException;
import java.util.concurrent.RejectedExecutionException;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Answers every failure with a {@link Problem}. */
@IfBuildProperty(name = KitConfig.REST, stringValue = "true")
public class ProblemResponses {
    private static final Logger LOG = Logger.getLogger(ProblemResponses.class);

    @ServerExceptionMapper({UnauthorizedException.class, AuthenticationFailedException.class})
    public Response unauthorized() {
        return respond(Problem.of(401, "UNAUTHORIZED", "Send a valid key, as Authorization: Bearer KEY"));
    }

    @ServerExceptionMapper(ForbiddenException.class)
    public Response forbidden() {
        return respond(Problem.of(403, "FORBIDDEN", "This key's role may not make this call"));
    }

    @ServerExceptionMapper
    public Response failed(Throwable failure) {
        boolean wrapped = failure instanceof CompletionException;
        return respond(explain(wrapped && failure.getCause() != null ? failure.getCause() : failure));
    }

    private static Problem explain(Throwable failure) {
        if (failure instanceof Problem.Raised raised) {
            return raised.problem();
        }
        if (failure instanceof WebApplicationException refusal) {
            return explain(refusal.getResponse().getStatusInfo().toEnum());
        }
        if (failure instanceof EventTooLarge) {
            return Problem.of(413, "EVENT_TOO_LARGE", "The request is too large: " + failure.getMessage());
        }
        if (failure instanceof RejectedExecutionException) {
            return Problem.of(503, "OVERLOADED", "Too many requests are waiting. Send this one again shortly");
        }
        if (Failures.isOutage(failure)) {
            return Problem.of(
                    503,
                    "DATABASE_UNAVAILABLE",
                    "The database did not answer, so the outcome is unknown. Send the same request again");
        }
        LOG.error("A request failed", failure);
        return Problem.of(500, "INTERNAL_ERROR", "The request failed. The service's log has the cause");
    }

    private static Problem explain(Response.Status status) {
        String detail = switch (status) {
            case NOT_FOUND -> "This service has nothing at this path";
            case METHOD_NOT_ALLOWED -> "This path does not take this method";
            case UNSUPPORTED_MEDIA_TYPE -> "Content-Type must be application/json, or text/csv for an import";
            case NOT_ACCEPTABLE -> "The Accept header rules out what this path answers with";
            default -> status.getReasonPhrase();
        };
        return Problem.of(status.getStatusCode(), status.name(), detail);
    }

    private static Response respond(Problem problem) {
        return Response.status(problem.status())
                .type(Problem.MEDIA_TYPE)
                .header(HttpHeaders.WWW_AUTHENTICATE, problem.status() == 401 ? "Bearer" : null)
                .header(HttpHeaders.RETRY_AFTER, problem.status() == 503 ? 1 : null)
                .entity(Json.write(problem))
                .build();
    }
}
