package dev.checkstand.kit.admin;

import dev.checkstand.kit.keys.Roles;
import dev.checkstand.kit.relay.RelayReport;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/admin/relay")
@Tag(name = "Operations")
@RolesAllowed(Roles.OPERATOR)
public class RelayResource {
    private final RelayReport report;

    RelayResource(RelayReport report) {
        this.report = report;
    }

    @GET
    @Operation(summary = "Who relays the outbox, and how far behind it is")
    public RelayReport.Status status() {
        return report.status();
    }
}
