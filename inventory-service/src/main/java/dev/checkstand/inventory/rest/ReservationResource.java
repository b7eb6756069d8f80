package dev.checkstand.inventory.rest;

import dev.checkstand.events.OrderId;
import dev.checkstand.inventory.store.Reservations;
import dev.checkstand.kit.keys.Roles;
import dev.checkstand.kit.paging.Page;
import dev.checkstand.kit.paging.PageRequest;
import dev.checkstand.kit.problem.Problem;
import dev.checkstand.kit.request.Require;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/reservations")
@Tag(name = "Reservations")
@RolesAllowed(Roles.WAREHOUSE)
public class ReservationResource {
    private final Reservations reservations;

    ReservationResource(Reservations reservations) {
        this.reservations = reservations;
    }

    @GET
    @Operation(summary = "List reservations, in the order of their orders' ids")
    public Page<ReservationView> list(@BeanParam PageRequest page) {
        Page<OrderId> orders = page.ofSized(reservations.after(page.afterId(), page.rows()));
        return new Page<>(
                reservations.find(orders.items()).stream()
                        .map(ReservationView::of)
                        .toList(),
                orders.next());
    }

    @GET
    @Path("/{orderId}")
    @Operation(summary = "Read what is held, shipped and restocked for an order")
    public ReservationView read(String orderId) {
        String what = "reservation for order";
        return reservations.find(List.of(new OrderId(Require.id(orderId, what)))).stream()
                .findFirst()
                .map(ReservationView::of)
                .orElseThrow(() -> Problem.notFound(what + " " + orderId).raise());
    }
}
