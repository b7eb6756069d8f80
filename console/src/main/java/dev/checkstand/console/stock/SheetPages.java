package dev.checkstand.console.stock;

import static dev.checkstand.console.api.Service.INVENTORY;

import dev.checkstand.console.api.Answer;
import dev.checkstand.console.api.Call;
import dev.checkstand.console.api.Trouble;
import dev.checkstand.console.session.Form;
import dev.checkstand.console.session.Visit;
import dev.checkstand.console.show.Figures;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.multipart.FileUpload;
import org.jspecify.annotations.Nullable;

/** Stock in and out of spreadsheets. The console keeps no file: the browser sends it again to apply a preview. */
@Path("/stock")
@Produces(MediaType.TEXT_HTML)
public class SheetPages {
    @CheckedTemplate
    static class Templates {
        static native TemplateInstance upload();

        static native TemplateInstance preview(Answer<ImportReport> report);
    }

    private final Visit visit;
    private final Form form;

    SheetPages(Visit visit, Form form) {
        this.visit = visit;
        this.form = form;
    }

    @GET
    @Path("/export")
    @Produces("text/csv")
    public Response export() throws IOException {
        return Response.ok(visit.api().download(Call.get(INVENTORY, "/stock").with(HttpHeaders.ACCEPT, "text/csv")))
                .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"stock.csv\"")
                .build();
    }

    @GET
    @Path("/import")
    public String upload() {
        return Templates.upload().render();
    }

    @POST
    @Path("/import")
    @Consumes(MediaType.MULTIPART_FORM_DATA)
    public Response importSheet(@RestForm @Nullable FileUpload file) throws FileNotFoundException {
        if (file == null) {
            throw new Trouble(400, "Choose a file");
        }
        boolean apply = form.ticked("apply");
        Call call = Call.post(INVENTORY, "/stock/imports")
                .where("dryRun", !apply)
                .where("allowShortfall", form.ticked("allowShortfall"))
                .with(HttpHeaders.CONTENT_TYPE, "text/csv; charset=" + form.exact("charset", "[\\w-]+"))
                .sending(BodyPublishers.ofFile(file.uploadedFile()));
        Answer<ImportReport> answer = visit.api().ask(call, ImportReport.class);
        if (!apply) {
            return Response.ok(Templates.preview(answer).render()).build();
        }
        ImportReport report = answer.value();
        return visit.done(
                "Imported %s: %d new, %d changed."
                        .formatted(Figures.counted(report.rows(), "row"), report.created(), report.changed()),
                "/stock");
    }
}
