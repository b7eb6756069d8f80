package dev.checkstand.order.rest;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import dev.checkstand.events.OrderId;
import dev.checkstand.kit.Ids;
import dev.checkstand.kit.idempotency.Keyed;
import dev.checkstand.kit.keys.Roles;
import dev.checkstand.kit.paging.Page;
import dev.checkstand.kit.paging.PageRequest;
import dev.checkstand.kit.problem.Problem;
import dev.checkstand.kit.request.Require;
import dev.checkstand.order.domain.Amendment;
import dev.checkstand.order.domain.Amendment.Kind;
import dev.checkstand.order.domain.Input;
import dev.checkstand.order.rest.AmendmentRequests.Cancellation;
import dev.checkstand.order.rest.AmendmentRequests.Draft;
import dev.checkstand.order.rest.AmendmentRequests.Refund;
import dev.checkstand.order.rest.AmendmentRequests.Return;
import dev.checkstand.order.rest.AmendmentRequests.Shipment;
import dev.checkstand.order.saga.Requests;
import dev.checkstand.order.store.Amendments;
import dev.checkstand.order.store.Orders;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.SecurityContext;
import java.time.Clock;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestResponse;
import org.jboss.resteasy.reactive.RestResponse.ResponseBuilder;
import org.jspecify.annotations.Nullable;

/** A paid order's life: shipments, line cancellations, returns and refunds. */
@Path("/orders")
@Tag(name = "Fulfilment")
@RolesAllowed(Roles.OPERATOR)
public class AmendmentResource {
    private static final String ANY_KIND = "/{id}/{kinds:shipments|cancellations|returns|refunds}";

    /** Which order, and under which idempotency key. */
    public static class Call {
        @PathParam("id")
        String order = "";

        @HeaderParam(Keyed.HEADER)
        @Nullable
        String key;
    }

    private final Requests requests;
    private final Amendments amendments;
    private final Orders orders;
    private final Clock clock;

    AmendmentResource(Requests requests, Amendments amendments, Orders orders, Clock clock) {
        this.requests = requests;
        this.amendments = amendments;
        this.orders = orders;
        this.clock = clock;
    }

    @POST
    @Path("/{id}/shipments")
    @Consumes(APPLICATION_JSON)
    @APIResponse(
            responseCode = "201",
            content = @Content(mediaType = APPLICATION_JSON, schema = @Schema(implementation = AmendmentView.class)),
            description = "Created")
    @RolesAllowed(Roles.WAREHOUSE)
    @Operation(summary = "Ship some units, or with {} all that are left")
    public CompletionStage<RestResponse<AmendmentView>> ship(
            @BeanParam Call call, Shipment shipment, SecurityContext caller) {
        return amend(call, shipment.draft(), caller);
    }

    @POST
    @Path("/{id}/cancellations")
    @Consumes(APPLICATION_JSON)
    @APIResponse(
            responseCode = "201",
            content = @Content(mediaType = APPLICATION_JSON, schema = @Schema(implementation = AmendmentView.class)),
            description = "Created")
    @Operation(summary = "Give up unshipped units, and refund an amount")
    public CompletionStage<RestResponse<AmendmentView>> giveUp(
            @BeanParam Call call, Cancellation cancellation, SecurityContext caller) {
        return amend(call, cancellation.draft(), caller);
    }

    @POST
    @Path("/{id}/returns")
    @Consumes(APPLICATION_JSON)
    @APIResponse(
            responseCode = "201",
            content = @Content(mediaType = APPLICATION_JSON, schema = @Schema(implementation = AmendmentView.class)),
            description = "Created")
    @Operation(summary = "Take shipped units back, into stock or not, and refund an amount")
    public CompletionStage<RestResponse<AmendmentView>> takeBack(
            @BeanParam Call call, Return returned, SecurityContext caller) {
        return amend(call, returned.draft(), caller);
    }

    @POST
    @Path("/{id}/refunds")
    @Consumes(APPLICATION_JSON)
    @APIResponse(
            responseCode = "201",
            content = @Content(mediaType = APPLICATION_JSON, schema = @Schema(implementation = AmendmentView.class)),
            description = "Created")
    @Operation(summary = "Refund an amount, with no units moving")
    public CompletionStage<RestResponse<AmendmentView>> refund(
            @BeanParam Call call, Refund refund, SecurityContext caller) {
        return amend(call, refund.draft(), caller);
    }

    @GET
    @Path(ANY_KIND)
    @RolesAllowed({Roles.STOREFRONT, Roles.WAREHOUSE})
    @Operation(summary = "List an order's shipments, cancellations, returns or refunds")
    public Page<AmendmentView> list(String id, String kinds, @BeanParam PageRequest page) {
        OrderId order = OrderResource.orderId(id);
        List<Amendment> rows = amendments.after(order, kind(kinds), page.afterId(), page.rows());
        if (rows.isEmpty() && orders.find(order).isEmpty()) {
            throw Problem.notFound("order " + id).raise();
        }
        return page.of(rows, Amendment::id).map(amendment -> AmendmentView.of(order, amendment));
    }

    @GET
    @Path(ANY_KIND + "/{amendmentId}")
    @RolesAllowed({Roles.STOREFRONT, Roles.WAREHOUSE})
    @Operation(summary = "Read one shipment, cancellation, return or refund")
    public AmendmentView read(String id, String kinds, String amendmentId) {
        Kind kind = kind(kinds);
        return find(OrderResource.orderId(id), kind, Require.id(amendmentId, name(kind)));
    }

    private CompletionStage<RestResponse<AmendmentView>> amend(Call call, Draft draft, SecurityContext caller) {
        OrderId order = OrderResource.orderId(call.order);
        Kind kind = draft.kind();
        String actor = caller.getUserPrincipal().getName();
        var amendment =
                new Amendment(Ids.next(), kind, draft.lines(), draft.refund(), draft.remarks(), actor, clock.instant());
        return requests.amend(order, Keyed.of(call.key, "amend " + order, draft, new Input.Amend(amendment)))
                .thenApplyAsync(
                        id -> ResponseBuilder.create(RestResponse.Status.CREATED, find(order, kind, id))
                                .header(HttpHeaders.LOCATION, "/orders/" + order + "/" + name(kind) + "s/" + id)
                                .build(),
                        Infrastructure.getDefaultWorkerPool());
    }

    private AmendmentView find(OrderId order, Kind kind, UUID id) {
        return amendments
                .find(order, kind, id)
                .map(amendment -> AmendmentView.of(order, amendment))
                .orElseThrow(() -> Problem.notFound(name(kind) + " " + id + " of order " + order)
                        .raise());
    }

    private static String name(Kind kind) {
        return kind.name().toLowerCase(Locale.ROOT);
    }

    private static Kind kind(String plural) {
        return Require.oneOf(plural.substring(0, plural.length() - 1), Kind.class, "kinds");
    }
}
