package dev.checkstand.order.rest;

import dev.checkstand.kit.Ids;
import dev.checkstand.kit.keys.Roles;
import dev.checkstand.kit.paging.Page;
import dev.checkstand.kit.paging.PageRequest;
import dev.checkstand.order.store.AllAmendments;
import dev.checkstand.order.store.AllAmendments.Effect;
import dev.checkstand.order.store.AllAmendments.Place;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/audit")
@Tag(name = "Audit")
@RolesAllowed(Roles.OPERATOR)
public class AuditResource {
    private static final Place START = new Place(Ids.FIRST, "", Ids.FIRST);

    private final AllAmendments amendments;

    AuditResource(AllAmendments amendments) {
        this.amendments = amendments;
    }

    @GET
    @Path("/amendments")
    @Operation(summary = "List all orders' shipments, cancellations, returns and refunds. after may be an order's id")
    public Page<Effect> amendments(@BeanParam PageRequest page) {
        Page<Place> places = page.ofSized(amendments.after(page.after(Place::parse, START), page.rows()));
        return new Page<>(amendments.at(places.items()), places.next());
    }
}
