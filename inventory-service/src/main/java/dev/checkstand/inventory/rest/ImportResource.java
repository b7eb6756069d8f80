package dev.checkstand.inventory.rest;

import dev.checkstand.inventory.domain.Correction;
import dev.checkstand.inventory.rest.csv.CountSheet;
import dev.checkstand.inventory.rest.csv.RowErrors;
import dev.checkstand.kit.json.Json;
import dev.checkstand.kit.keys.Roles;
import dev.checkstand.kit.problem.Problem;
import dev.checkstand.kit.request.RequestLimits;
import dev.checkstand.kit.request.Require;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.SecurityContext;
import jakarta.ws.rs.core.UriInfo;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.input.BoundedInputStream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.ParameterIn;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

@Path("/stock")
@Tag(name = "Stock")
@RolesAllowed(Roles.WAREHOUSE)
public class ImportResource {
    private static final String DRY_RUN = "dryRun";
    private static final String ALLOW_SHORTFALL = "allowShortfall";
    private static final int MOST_WAITING = 4;
    private static final int LONGEST_WAIT_SECONDS = 20;

    /** The heap has room for one sheet of the largest size. Those that wait are left unread on the network. */
    private final Semaphore turn = new Semaphore(1, true);

    private final Imports imports;

    ImportResource(Imports imports) {
        this.imports = imports;
    }

    @POST
    @Path("/imports")
    @Consumes({"text/csv", "text/tab-separated-values"})
    @Operation(
            summary = "Set counts from the columns sku, on_hand and, optionally, expected_on_hand: every row or none")
    @Parameter(name = DRY_RUN, in = ParameterIn.QUERY, schema = @Schema(type = SchemaType.BOOLEAN))
    @Parameter(name = ALLOW_SHORTFALL, in = ParameterIn.QUERY, schema = @Schema(type = SchemaType.BOOLEAN))
    public ImportReport importCounts(InputStream file, UriInfo url, HttpHeaders headers, SecurityContext caller)
            throws IOException, InterruptedException {
        try (file) {
            // A misspelt dryRun must not start a real import.
            for (String name : url.getQueryParameters().keySet()) {
                Require.that(
                        Set.of(DRY_RUN, ALLOW_SHORTFALL).contains(name),
                        name,
                        "is unknown. An import takes dryRun and allowShortfall");
            }
            boolean dryRun = flag(url, DRY_RUN);
            var correction = new Correction(caller.getUserPrincipal().getName(), "import", flag(url, ALLOW_SHORTFALL));
            Charset charset = charset(headers.getMediaType());
            awaitTurn();
            try {
                return imports.run(CountSheet.read(bounded(file), charset), correction, dryRun);
            } finally {
                turn.release();
            }
        }
    }

    @ServerExceptionMapper
    Response refused(RowErrors.Refused refused) {
        return Response.status(refused.answer().problem().status())
                .type(Problem.MEDIA_TYPE)
                .entity(Json.write(refused.answer()))
                .build();
    }

    private void awaitTurn() throws InterruptedException {
        if (turn.getQueueLength() >= MOST_WAITING || !turn.tryAcquire(LONGEST_WAIT_SECONDS, TimeUnit.SECONDS)) {
            throw Problem.of(503, "IMPORT_BUSY", "Other imports are running. Send this one again shortly")
                    .raise();
        }
    }

    /** A chunked body has no Content-Length to be refused by. */
    private static InputStream bounded(InputStream file) throws IOException {
        return BoundedInputStream.builder()
                .setInputStream(file)
                .setMaxCount(RequestLimits.IMPORT_BYTES + 1L)
                .setOnMaxCount((most, read) -> {
                    throw RequestLimits.importTooLarge().raise();
                })
                .get();
    }

    private static boolean flag(UriInfo url, String name) {
        List<String> values = url.getQueryParameters().getOrDefault(name, List.of("false"));
        Require.that(values.size() == 1 && values.get(0).matches("(?i)true|false"), name, "must be true or false");
        return Boolean.parseBoolean(values.get(0));
    }

    private static Charset charset(MediaType type) {
        String name = type.getParameters().getOrDefault(MediaType.CHARSET_PARAMETER, "UTF-8");
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw Problem.invalid(HttpHeaders.CONTENT_TYPE, "names an unknown charset, " + name)
                    .raise();
        }
    }
}
