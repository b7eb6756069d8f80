package dev.checkstand.console.databases;

import dev.checkstand.console.api.Call;
import dev.checkstand.console.api.Service;
import dev.checkstand.console.session.Visit;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestPath;

@Path("/databases")
@Produces(MediaType.TEXT_HTML)
public class DatabasePage {
    @CheckedTemplate
    static class Templates {
        static native TemplateInstance list(List<Database> databases);
    }

    private final Visit visit;

    DatabasePage(Visit visit) {
        this.visit = visit;
    }

    @GET
    public String list() {
        return Templates.list(Stream.of(Service.values())
                        .map(service -> new Database(
                                service,
                                visit.api().ask(Call.get(service, "/admin/database"), Database.Condition.class)))
                        .toList())
                .render();
    }

    @POST
    @Path("/{service}/sessions/{pid}/terminate")
    public Response terminate(@RestPath String service, @RestPath int pid) {
        visit.api().perform(Call.post(Service.named(service), "/admin/database/sessions/{}/terminate", pid));
        return visit.done("Session " + pid + " is ended, and its transaction rolled back.", "/databases");
    }
}
