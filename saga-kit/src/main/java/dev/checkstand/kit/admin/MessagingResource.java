package dev.checkstand.kit.admin;

import dev.checkstand.kit.KitConfig;
import dev.checkstand.kit.inbox.InboxReport;
import dev.checkstand.kit.keys.Roles;
import dev.checkstand.kit.problem.Problem;
import dev.checkstand.kit.relay.RelayReport;
import io.quarkus.arc.properties.IfBuildProperty;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import org.apache.kafka.common.KafkaException;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/admin")
@Tag(name = "Operations")
@RolesAllowed(Roles.OPERATOR)
@IfBuildProperty(name = KitConfig.ADMIN, stringValue = "true")
public class MessagingResource {
    private final RelayReport relay;
    private final InboxReport inbox;

    MessagingResource(RelayReport relay, InboxReport inbox) {
        this.relay = relay;
        this.inbox = inbox;
    }

    @GET
    @Path("/relay")
    @Operation(summary = "Who relays the outbox, and how far behind it is")
    public RelayReport.Status relay() {
        return relay.status();
    }

    @GET
    @Path("/inbox")
    @Operation(summary = "How many replicas consume, and how far behind they are")
    public InboxReport.Status inbox() {
        try {
            return inbox.status();
        } catch (KafkaException e) {
            throw Problem.of(503, "KAFKA_UNAVAILABLE", String.valueOf(e.getMessage()))
                    .raise();
        }
    }
}
