package dev.checkstand.console.queues;

import dev.checkstand.console.api.Call;
import dev.checkstand.console.api.Service;
import dev.checkstand.console.api.Trouble;
import dev.checkstand.console.session.Form;
import dev.checkstand.console.session.Visit;
import dev.checkstand.console.show.Figures;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Map;
import org.jboss.resteasy.reactive.RestPath;

@Path("/queues/dead-letters")
@Produces(MediaType.TEXT_HTML)
public class DeadLetterPages {
    private static final String LIST = "/queues/dead-letters";

    @CheckedTemplate
    static class Templates {
        static native TemplateInstance list(Backlog backlog);

        static native TemplateInstance letter(Service service, DeadLetter letter);
    }

    private final Visit visit;
    private final Form form;

    DeadLetterPages(Visit visit, Form form) {
        this.visit = visit;
        this.form = form;
    }

    @GET
    public String list() {
        return Templates.list(Backlog.of(visit.api())).render();
    }

    @GET
    @Path("/{service}/{id}")
    public String letter(@RestPath String service, @RestPath String id) {
        Call read = Call.get(Service.named(service), "/admin/dead-letters/{}", id);
        return Templates.letter(
                        read.service(), visit.api().ask(read, DeadLetter.class).value())
                .render();
    }

    @POST
    @Path("/{service}/replay")
    public Response replay(@RestPath String service) {
        Call replay = Call.post(Service.named(service), "/admin/dead-letters/replay")
                .sending(Map.of("ids", form.namesAfter("letter-")));
        List<DeadLetter> after =
                visit.api().list(replay, DeadLetter.class).value().items();
        List<DeadLetter> failed = after.stream()
                .filter(letter -> letter.status().equals("WAITING"))
                .toList();
        long replayed = after.stream()
                .filter(letter -> letter.status().equals("REPLAYED"))
                .count();
        if (!failed.isEmpty()) {
            throw new Trouble(
                    409,
                    "%d replayed, and %d failed again: %s"
                            .formatted(replayed, failed.size(), failed.get(0).cause()));
        }
        return visit.done("Replayed " + Figures.counted(replayed, "dead letter") + ".", LIST);
    }

    @POST
    @Path("/{service}/{id}/discard")
    public Response discard(@RestPath String service, @RestPath String id) {
        visit.api()
                .perform(Call.post(Service.named(service), "/admin/dead-letters/{}/discard", id)
                        .sending(Map.of("note", form.required("note", "Note"))));
        return visit.done("The dead letter is discarded. Its bytes are kept.", LIST);
    }
}
