package dev.checkstand.inventory.rest;

import dev.checkstand.kit.keys.Roles;
import io.smallrye.common.annotation.Blocking;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestMulti;

@Path("/stock-export")
@Tag(name = "Stock")
@RolesAllowed({Roles.STOREFRONT, Roles.WAREHOUSE})
public class ExportResource {
    private final Exports exports;

    ExportResource(Exports exports) {
        this.exports = exports;
    }

    @GET
    @Blocking
    @Produces("text/csv")
    @Operation(summary = "Export all the stock as CSV, in the form that an import takes")
    public RestMulti<byte[]> export() {
        return exports.stream();
    }
}
