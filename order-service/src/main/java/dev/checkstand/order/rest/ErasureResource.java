package dev.checkstand.order.rest;

import dev.checkstand.events.CustomerId;
import dev.checkstand.events.OrderId;
import dev.checkstand.kit.Ids;
import dev.checkstand.kit.keys.Roles;
import dev.checkstand.kit.paging.Sized;
import dev.checkstand.kit.request.Require;
import dev.checkstand.order.domain.Input;
import dev.checkstand.order.saga.Requests;
import dev.checkstand.order.store.OrderSearch;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.SecurityContext;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/customers")
@Tag(name = "Privacy")
@RolesAllowed(Roles.OPERATOR)
public class ErasureResource {
    private static final int ORDERS_A_ROUND = 200;

    public record Erased(int orders) {}

    private final OrderSearch search;
    private final Requests requests;

    ErasureResource(OrderSearch search, Requests requests) {
        this.search = search;
        this.requests = requests;
    }

    @POST
    @Path("/{customerId}/erasure")
    @Operation(summary = "Erase a customer from their orders. 409 at one that is still under way: ask again later")
    public Erased erase(String customerId, SecurityContext caller) {
        var theirs =
                new OrderSearch.Filter(null, Require.parsed(customerId, CustomerId::new, "customerId"), null, false);
        var erase = new Input.Erase(caller.getUserPrincipal().getName());
        int erased = 0;
        List<Sized<OrderId>> page = search.matching(theirs, Ids.FIRST, ORDERS_A_ROUND);
        while (!page.isEmpty()) {
            requests.submitAll(page.stream().map(Sized::key).toList(), erase);
            erased += page.size();
            UUID last = page.get(page.size() - 1).key().value();
            page = search.matching(theirs, last, ORDERS_A_ROUND);
        }
        return new Erased(erased);
    }
}
