package dev.checkstand.order.rest;

import dev.checkstand.events.OrderId;
import dev.checkstand.events.OrderStatus;
import dev.checkstand.events.Seal;
import dev.checkstand.kit.Ids;
import dev.checkstand.kit.idempotency.Keyed;
import dev.checkstand.kit.keys.Roles;
import dev.checkstand.kit.problem.Problem;
import dev.checkstand.kit.request.Require;
import dev.checkstand.order.domain.Decision;
import dev.checkstand.order.domain.Input;
import dev.checkstand.order.domain.OrderSaga;
import dev.checkstand.order.domain.Purchase;
import dev.checkstand.order.saga.Intake;
import dev.checkstand.order.saga.OrderConfig;
import dev.checkstand.order.saga.Requests;
import dev.checkstand.order.saga.Waiters;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.SecurityContext;
import java.time.Clock;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestResponse;
import org.jboss.resteasy.reactive.RestResponse.ResponseBuilder;
import org.jboss.resteasy.reactive.RestResponse.Status;
import org.jspecify.annotations.Nullable;

/** One order at a time. Nothing here blocks: each call hands its work to a batch and gives its thread back. */
@Path("/orders")
@Tag(name = "Orders")
@RolesAllowed(Roles.STOREFRONT)
public class OrderResource {
    private final Intake intake;
    private final Requests requests;
    private final Waiters waiters;
    private final OrderViews views;
    private final Seal seal;
    private final OrderConfig config;
    private final Clock clock;
    private final boolean cardsEnabled;

    OrderResource(
            Intake intake,
            Requests requests,
            Waiters waiters,
            OrderViews views,
            Seal seal,
            OrderConfig config,
            Clock clock,
            @ConfigProperty(name = "checkstand.cards.enabled", defaultValue = "false") boolean cardsEnabled) {
        this.intake = intake;
        this.requests = requests;
        this.waiters = waiters;
        this.views = views;
        this.seal = seal;
        this.config = config;
        this.clock = clock;
        this.cardsEnabled = cardsEnabled;
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Place an order. Prefer: wait=SECONDS waits for the outcome")
    @APIResponse(
            responseCode = "201",
            description = "It has left PENDING",
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = OrderView.class)))
    @APIResponse(
            responseCode = "202",
            description = "It is PENDING",
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = OrderView.class)))
    public CompletionStage<RestResponse<OrderView>> place(
            OrderRequest request,
            @HeaderParam(Keyed.HEADER) @Nullable String key,
            @HeaderParam(Patience.HEADER) @Nullable String prefer,
            SecurityContext caller) {
        if (request.payment() != null && !cardsEnabled) {
            throw Problem.of(422, "CARDS_NOT_CONFIGURED", "This shop takes no cards until Stripe is configured")
                    .about("payment.provider")
                    .raise();
        }
        Purchase purchase = request.toPurchase(seal, clock.instant(), config.deadline());
        Decision placement = OrderSaga.place(
                new OrderId(Ids.next()), purchase, caller.getUserPrincipal().getName());
        return intake.place(Keyed.of(key, "place", request, placement), Patience.of(prefer))
                .thenApply(order -> ResponseBuilder.create(
                                order.status() == OrderStatus.PENDING ? Status.ACCEPTED : Status.CREATED,
                                views.show(order, true))
                        .header(HttpHeaders.LOCATION, "/orders/" + order.id())
                        .build());
    }

    @GET
    @Path("/{id}")
    @RolesAllowed({Roles.STOREFRONT, Roles.WAREHOUSE})
    @Operation(summary = "Read an order. Prefer: wait=SECONDS waits for it to leave PENDING")
    public CompletionStage<OrderView> read(
            String id, @HeaderParam(Patience.HEADER) @Nullable String prefer, SecurityContext caller) {
        boolean withSecret = caller.isUserInRole(Roles.STOREFRONT);
        return waiters.readAndAwait(orderId(id), Patience.of(prefer)).thenApply(order -> views.show(order, withSecret));
    }

    @POST
    @Path("/{id}/cancel")
    @Operation(summary = "Cancel an order: free its stock and return its money. 409 once rejected or shipped")
    public CompletionStage<OrderView> cancel(String id, SecurityContext caller) {
        return submit(id, new Input.Cancel(caller.getUserPrincipal().getName()));
    }

    @POST
    @Path("/{id}/restate")
    @RolesAllowed(Roles.OPERATOR)
    @Operation(summary = "Announce an order again, so that inventory and payment catch up with it")
    public CompletionStage<OrderView> restate(String id, SecurityContext caller) {
        return submit(id, new Input.Restate(caller.getUserPrincipal().getName()));
    }

    @POST
    @Path("/{id}/erasure")
    @RolesAllowed(Roles.OPERATOR)
    @Operation(summary = "Erase the personal data in one order, such as a guest's. 409 while it is under way")
    public CompletionStage<OrderView> erase(String id, SecurityContext caller) {
        return submit(id, new Input.Erase(caller.getUserPrincipal().getName()));
    }

    static OrderId orderId(String text) {
        return new OrderId(Require.id(text, "order"));
    }

    private CompletionStage<OrderView> submit(String id, Input input) {
        return requests.submit(orderId(id), input).thenApply(order -> views.show(order, false));
    }
}
