package dev.checkstand.kit.admin;

import dev.checkstand.kit.KitConfig;
import dev.checkstand.kit.keys.Roles;
import dev.checkstand.kit.problem.Problem;
import io.quarkus.arc.properties.IfBuildProperty;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.SecurityContext;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.logging.Logger;

@Path("/admin/database")
@Tag(name = "Operations")
@RolesAllowed(Roles.OPERATOR)
@IfBuildProperty(name = KitConfig.ADMIN, stringValue = "true")
public class DatabaseResource {
    private static final Logger LOG = Logger.getLogger(DatabaseResource.class);

    public record Condition(List<DatabaseReport.Session> sessions, List<DatabaseReport.Table> tables) {}

    private final DatabaseReport report;

    DatabaseResource(DatabaseReport report) {
        this.report = report;
    }

    @GET
    @Operation(summary = "Long and idle transactions, who blocks whom, and dead rows")
    public Condition condition() {
        return new Condition(report.sessions(), report.tables());
    }

    @POST
    @Path("/sessions/{pid}/terminate")
    @Operation(summary = "End a stuck session, which rolls its transaction back")
    public void terminate(int pid, SecurityContext caller) {
        if (!report.terminate(pid)) {
            throw Problem.notFound("session " + pid + " of this service's database role")
                    .raise();
        }
        LOG.infof("%s ended database session %d", caller.getUserPrincipal().getName(), pid);
    }
}
