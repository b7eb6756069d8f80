package dev.checkstand.inventory.rest;

import dev.checkstand.inventory.store.MovementSums;
import dev.checkstand.kit.keys.Roles;
import dev.checkstand.kit.paging.Page;
import dev.checkstand.kit.request.Require;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/audit")
@Tag(name = "Audit")
@RolesAllowed(Roles.OPERATOR)
public class AuditResource {
    private static final int MAX_SPANS = 1_000;
    private static final long MAX_MOVEMENTS = 100_000;

    /** With {@code upToOrder}, only the movements of orders up to that id count. */
    public record Spans(
            List<MovementSums.Span> spans, @Nullable UUID upToOrder) {
        public Spans {
            Require.that(spans.size() <= MAX_SPANS, "spans", "must have at most " + MAX_SPANS + " entries");
            long movements = 0;
            for (MovementSums.Span span : spans) {
                Require.that(0 <= span.after() && span.after() <= span.upTo(), "spans", "must have 0 <= after <= upTo");
                Require.that(
                        span.upTo() - span.after() <= MAX_MOVEMENTS - movements,
                        "spans",
                        "must cover at most " + MAX_MOVEMENTS + " movements");
                movements += span.upTo() - span.after();
            }
        }
    }

    private final MovementSums sums;

    AuditResource(MovementSums sums) {
        this.sums = sums;
    }

    @POST
    @Path("/movement-sums")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Add up stretches of SKUs' movements. It changes nothing")
    public Page<MovementSums.Sum> sum(Spans question) {
        return new Page<>(sums.of(question.spans(), question.upToOrder()), null);
    }
}
