package dev.checkstand.payment.rest;

import dev.checkstand.events.CustomerId;
import dev.checkstand.kit.keys.Roles;
import dev.checkstand.kit.request.Require;
import dev.checkstand.payment.store.Erasures;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/customers")
@Tag(name = "Privacy")
@RolesAllowed(Roles.OPERATOR)
public class ErasureResource {
    private final Erasures erasures;

    ErasureResource(Erasures erasures) {
        this.erasures = erasures;
    }

    @POST
    @Path("/{customerId}/erasure")
    @Operation(summary = "Erase a customer from their wallets and payments. 409 while they have store credit")
    public Erasures.Erased erase(String customerId) {
        return erasures.erase(Require.parsed(customerId, CustomerId::new, "customerId"));
    }
}
