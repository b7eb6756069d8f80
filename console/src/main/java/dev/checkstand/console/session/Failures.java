package dev.checkstand.console.session;

import dev.checkstand.console.api.Trouble;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Tells of a failure: in a line of text to a form's script, and otherwise on a page. */
class Failures {
    private static final Logger LOG = Logger.getLogger(Failures.class);

    @CheckedTemplate
    static class Templates {
        static native TemplateInstance page(String title, Trouble trouble);
    }

    private final Visit visit;

    Failures(Visit visit) {
        this.visit = visit;
    }

    @ServerExceptionMapper
    Response tell(Throwable failure) {
        Trouble trouble = explain(failure);
        // From the console, 401 means that its own session has ended.
        var response = Response.status(trouble.status() == 401 ? 403 : trouble.status());
        if (visit.isByScript()) {
            // A 422 is about a key that has acted already. With a new one, the form would act a second time.
            boolean mayStartOver = trouble.isRefusal() && trouble.status() != 422;
            return response.type("text/plain;charset=UTF-8")
                    .header("X-Next-Once", mayStartOver ? visit.once() : null)
                    .entity(trouble.getMessage())
                    .build();
        }
        String title = trouble.isAbsence() ? "Not found" : trouble.isRefusal() ? "Not possible" : "Not available";
        return response.type("text/html;charset=UTF-8")
                .entity(Templates.page(title, trouble).render())
                .build();
    }

    private static Trouble explain(Throwable failure) {
        if (failure instanceof Trouble trouble) {
            return trouble;
        }
        if (failure instanceof WebApplicationException refusal) {
            int status = refusal.getResponse().getStatus();
            return new Trouble(
                    status, status == 404 ? "The console has no such page" : "The console cannot take this request");
        }
        LOG.error("A page failed", failure);
        return new Trouble(500, "The console failed. Its log has the cause");
    }
}
