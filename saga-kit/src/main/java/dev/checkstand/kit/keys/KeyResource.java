package dev.checkstand.kit.keys;

import dev.checkstand.kit.KitConfig;
import io.quarkus.arc.properties.IfBuildProperty;
import io.quarkus.security.identity.SecurityIdentity;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/key")
@Tag(name = "Operations")
@RolesAllowed({Roles.STOREFRONT, Roles.WAREHOUSE})
@IfBuildProperty(name = KitConfig.REST, stringValue = "true")
public class KeyResource {
    public record KeyHolder(String name, List<String> roles) {}

    private final SecurityIdentity caller;

    KeyResource(SecurityIdentity caller) {
        this.caller = caller;
    }

    @GET
    @Operation(summary = "Read the name and roles of the key that makes this call")
    public KeyHolder holder() {
        return new KeyHolder(
                caller.getPrincipal().getName(),
                caller.getRoles().stream().sorted().toList());
    }
}
