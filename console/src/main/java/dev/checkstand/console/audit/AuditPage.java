package dev.checkstand.console.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.checkstand.audit.Audit;
import dev.checkstand.audit.AuditFailure;
import dev.checkstand.console.session.Form;
import dev.checkstand.console.session.Visit;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.io.IOException;
import java.util.concurrent.Semaphore;

/** Runs the audit for as long as its page stays open. The answer is a stream of drawings of its progress. */
@Path("/audit")
public class AuditPage {
    @CheckedTemplate
    static class Templates {
        static native TemplateInstance start();

        static native TemplateInstance progress(AuditRun run);
    }

    private final Semaphore turn = new Semaphore(1);
    private final Visit visit;
    private final Form form;
    private final ObjectMapper json;

    AuditPage(Visit visit, Form form, ObjectMapper json) {
        this.visit = visit;
        this.form = form;
        this.json = json;
    }

    @GET
    @Produces(MediaType.TEXT_HTML)
    public String start() {
        return Templates.start().render();
    }

    @POST
    @Produces("application/x-ndjson")
    public Response run() {
        var audit = new Audit(visit.api().deployment(), Audit.USUAL_PATIENCE, form.ticked("repair"));
        StreamingOutput lines = out -> run(audit, new AuditRun(run -> {
            try {
                out.write((json.writeValueAsString(Templates.progress(run).render()) + "\n").getBytes(UTF_8));
                out.flush();
            } catch (IOException e) {
                throw new AuditFailure("The page was closed.");
            }
        }));
        return Response.ok(lines).header("X-Accel-Buffering", "no").build();
    }

    private void run(Audit audit, AuditRun run) {
        if (!turn.tryAcquire()) {
            run.fail("Another audit is running. Try again when it has finished.");
            return;
        }
        try {
            run.finish(audit.run(run));
        } catch (AuditFailure e) {
            run.fail(String.valueOf(e.getMessage()));
        } finally {
            turn.release();
        }
    }
}
