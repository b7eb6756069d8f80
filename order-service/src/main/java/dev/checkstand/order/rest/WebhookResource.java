package dev.checkstand.order.rest;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.checkstand.events.OrderId;
import dev.checkstand.kit.Ids;
import dev.checkstand.kit.idempotency.Idempotency;
import dev.checkstand.kit.idempotency.Keyed;
import dev.checkstand.kit.keys.Roles;
import dev.checkstand.kit.paging.Page;
import dev.checkstand.kit.paging.PageRequest;
import dev.checkstand.kit.problem.Outcome;
import dev.checkstand.kit.problem.Problem;
import dev.checkstand.kit.request.Require;
import dev.checkstand.order.domain.Delivery;
import dev.checkstand.order.domain.Endpoint;
import dev.checkstand.order.domain.Notice;
import dev.checkstand.order.saga.webhooks.Destinations;
import dev.checkstand.order.saga.webhooks.Notifier;
import dev.checkstand.order.store.Deliveries;
import dev.checkstand.order.store.Endpoints;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.SecurityContext;
import java.net.URI;
import java.net.UnknownHostException;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Instant;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/webhooks")
@Tag(name = "Webhooks")
@RolesAllowed(Roles.OPERATOR)
public class WebhookResource {
    /** Each one multiplies what every change to an order writes. */
    private static final int MOST_ENDPOINTS = 20;

    private static final SecureRandom RANDOM = new SecureRandom();
    private static final List<String> TYPES =
            Arrays.stream(Notice.Type.values()).map(Notice.Type::label).toList();

    /** Without types, it gets every notice. */
    public record Registration(String url, @Nullable List<String> types) {
        public Registration {
            Require.text(url, 2_000, "url");
            URI parsed = Require.parsed(url, URI::create, "url");
            Require.that(
                    url.matches("https?://.*")
                            && parsed.getHost() != null
                            && parsed.getUserInfo() == null
                            && parsed.getPort() <= 65_535,
                    "url",
                    "must start with https:// or http://, name a host, and have no user or password");
            Require.that(
                    types == null || (!types.isEmpty() && TYPES.containsAll(types)),
                    "types",
                    "must be some of " + TYPES);
        }
    }

    /** Only the answer to the registration has the secret. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record EndpointView(
            UUID id, URI url, List<String> types, @Nullable String secret, String createdBy, Instant createdAt) {
        static EndpointView of(Endpoint endpoint, boolean withSecret) {
            return new EndpointView(
                    endpoint.id(),
                    endpoint.url(),
                    endpoint.types().isEmpty() ? TYPES : endpoint.types(),
                    withSecret ? endpoint.secret() : null,
                    endpoint.createdBy(),
                    endpoint.createdAt());
        }
    }

    private final Endpoints endpoints;
    private final Deliveries deliveries;
    private final Destinations destinations;
    private final Notifier notifier;
    private final Idempotency idempotency;
    private final Clock clock;

    WebhookResource(
            Endpoints endpoints,
            Deliveries deliveries,
            Destinations destinations,
            Notifier notifier,
            Idempotency idempotency,
            Clock clock) {
        this.endpoints = endpoints;
        this.deliveries = deliveries;
        this.destinations = destinations;
        this.notifier = notifier;
        this.idempotency = idempotency;
        this.clock = clock;
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @ResponseStatus(201)
    @Operation(summary = "Register an endpoint. The answer has its signing secret")
    public EndpointView register(
            Registration registration, @HeaderParam(Keyed.HEADER) @Nullable String key, SecurityContext caller) {
        var endpoint = new Endpoint(
                Ids.next(),
                permitted(URI.create(registration.url())),
                newSecret(),
                registration.types() == null ? List.of() : registration.types(),
                caller.getUserPrincipal().getName(),
                clock.instant());
        UUID id = idempotency
                .once(Keyed.of(key, "register", registration, endpoint), UUID.class, this::add)
                .orRaise();
        return EndpointView.of(found(endpoints.find(id), "endpoint " + id), true);
    }

    @GET
    @Operation(summary = "List the endpoints")
    public Page<EndpointView> list() {
        return new Page<>(endpoints.all(), null).map(endpoint -> EndpointView.of(endpoint, false));
    }

    @DELETE
    @Path("/{id}")
    @Operation(summary = "Remove an endpoint. What was still to go to it is dropped")
    public void remove(String id) {
        if (!endpoints.remove(Require.id(id, "endpoint"))) {
            throw Problem.notFound("endpoint " + id).raise();
        }
    }

    @GET
    @Path("/deliveries")
    @Operation(summary = "Read the delivery log, newest first")
    public Page<Delivery> log(
            @RestQuery @Nullable String status, @RestQuery @Nullable String orderId, @BeanParam PageRequest page) {
        List<Delivery> rows = deliveries.before(
                status == null ? null : Require.oneOf(status, Delivery.Status.class, "status"),
                orderId == null ? null : new OrderId(Require.id(orderId, "order")),
                page.after(UUID::fromString, Ids.LAST),
                page.rows());
        return page.of(rows, Delivery::id);
    }

    @GET
    @Path("/deliveries/{id}")
    @Operation(summary = "Read a delivery and its attempts")
    public Delivery delivery(String id) {
        return found(deliveries.find(Require.id(id, "delivery")), "delivery " + id);
    }

    @POST
    @Path("/deliveries/{id}/redeliver")
    @ResponseStatus(202)
    @Operation(summary = "Send a delivery again, under the same webhook-id")
    public Delivery redeliver(String id) {
        return found(notifier.redeliver(Require.id(id, "delivery")), "delivery " + id);
    }

    private Outcome<UUID> add(Endpoint endpoint) {
        if (endpoints.all().size() >= MOST_ENDPOINTS) {
            return Outcome.refused(
                    Problem.conflict("TOO_MANY_ENDPOINTS", "There can be " + MOST_ENDPOINTS + " endpoints at most"));
        }
        endpoints.add(endpoint);
        return Outcome.done(endpoint.id());
    }

    private URI permitted(URI url) {
        try {
            destinations.resolve(url.getHost());
        } catch (Destinations.Forbidden e) {
            throw Problem.invalid("url", "is refused: " + e.getMessage()).raise();
        } catch (UnknownHostException notYet) {
            // The name may not be set up yet. Every attempt checks its address again.
        }
        return url;
    }

    private static String newSecret() {
        byte[] secret = new byte[32];
        RANDOM.nextBytes(secret);
        return "whsec_" + Base64.getEncoder().encodeToString(secret);
    }

    private static <T> T found(Optional<T> found, String what) {
        return found.orElseThrow(() -> Problem.notFound(what).raise());
    }
}
