package dev.checkstand.inventory.rest;

import static dev.checkstand.inventory.domain.StockLevel.MAX_UNITS;

import dev.checkstand.events.Sku;
import dev.checkstand.inventory.domain.Correction;
import dev.checkstand.inventory.domain.Shelves;
import dev.checkstand.inventory.domain.StockLevel;
import dev.checkstand.inventory.store.Movements;
import dev.checkstand.inventory.store.Movements.PastMovement;
import dev.checkstand.inventory.store.Stock;
import dev.checkstand.inventory.store.StockLevels;
import dev.checkstand.kit.db.Transactions;
import dev.checkstand.kit.idempotency.Idempotency;
import dev.checkstand.kit.idempotency.Keyed;
import dev.checkstand.kit.keys.Roles;
import dev.checkstand.kit.paging.Page;
import dev.checkstand.kit.paging.PageRequest;
import dev.checkstand.kit.problem.Outcome;
import dev.checkstand.kit.problem.Problem;
import dev.checkstand.kit.request.Require;
import io.smallrye.common.annotation.Blocking;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.SecurityContext;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestMulti;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.RestResponse;
import org.jboss.resteasy.reactive.RestResponse.ResponseBuilder;
import org.jboss.resteasy.reactive.RestResponse.Status;
import org.jspecify.annotations.Nullable;

@Path("/stock")
@Tag(name = "Stock")
@RolesAllowed(Roles.WAREHOUSE)
public class StockResource {
    private static final int LONGEST_REASON = 1_000;

    public record Adjustment(
            long delta, @Nullable String reason, @Nullable Boolean allowShortfall) {
        public Adjustment {
            Require.between(delta, -MAX_UNITS, MAX_UNITS, "delta");
            Require.text(reason, LONGEST_REASON, "reason");
            allowShortfall = Boolean.TRUE.equals(allowShortfall);
        }
    }

    public record Recount(
            long onHand, @Nullable String reason, @Nullable Boolean allowShortfall) {
        public Recount {
            Require.between(onHand, 0, MAX_UNITS, "onHand");
            Require.text(reason, LONGEST_REASON, "reason");
        }
    }

    private final Stock stock;
    private final StockLevels levels;
    private final Movements movements;
    private final Idempotency idempotency;
    private final Transactions transactions;
    private final Exports exports;

    StockResource(
            Stock stock,
            StockLevels levels,
            Movements movements,
            Idempotency idempotency,
            Transactions transactions,
            Exports exports) {
        this.stock = stock;
        this.levels = levels;
        this.movements = movements;
        this.idempotency = idempotency;
        this.transactions = transactions;
        this.exports = exports;
    }

    @GET
    @Produces(MediaType.APPLICATION_JSON)
    @RolesAllowed({Roles.STOREFRONT, Roles.WAREHOUSE})
    @Operation(summary = "List the stock, in SKU order; with Accept: text/csv, export all of it")
    public Page<StockView> list(@BeanParam PageRequest page) {
        return page.of(levels.after(page.after(String::valueOf, ""), page.rows()), StockLevel::sku)
                .map(StockView::of);
    }

    @GET
    @Blocking
    @Produces("text/csv;qs=0.5")
    @RolesAllowed({Roles.STOREFRONT, Roles.WAREHOUSE})
    @Operation(summary = "List the stock, in SKU order; with Accept: text/csv, export all of it")
    public RestMulti<byte[]> listAsCsv() {
        return exports.stream();
    }

    @GET
    @Path("/{sku}")
    @RolesAllowed({Roles.STOREFRONT, Roles.WAREHOUSE})
    @Operation(summary = "Read a SKU, with the ETag that a recount needs")
    public RestResponse<StockView> read(String sku) {
        return respond(Status.OK, existing(sku));
    }

    @GET
    @Path("/{sku}/movements")
    @Operation(summary = "List a SKU's movements, oldest first unless newestFirst=true")
    public Page<PastMovement> history(String sku, @RestQuery boolean newestFirst, @BeanParam PageRequest page) {
        Sku known = existing(sku).sku();
        List<PastMovement> rows = newestFirst
                ? movements.before(known, page.after(Long::valueOf, Long.MAX_VALUE), page.rows())
                : movements.after(known, page.after(Long::valueOf, 0L), page.rows());
        return page.of(rows, PastMovement::number);
    }

    @POST
    @Path("/{sku}/adjustments")
    @Consumes(MediaType.APPLICATION_JSON)
    @ResponseStatus(201)
    @Operation(summary = "Add or remove units, creating the SKU if it is new")
    public StockView adjust(
            String sku,
            Adjustment adjustment,
            @HeaderParam(Keyed.HEADER) @Nullable String key,
            SecurityContext caller) {
        var correction = correction(caller, adjustment.reason(), adjustment.allowShortfall());
        var request = Keyed.of(key, "adjust " + sku, adjustment, named(sku));
        StockView adjusted = idempotency
                .once(request, StockView.class, target -> {
                    Shelves shelves = stock.lock(List.of(target));
                    Outcome<StockLevel> outcome = Corrections.apply(
                            correction.adjust(shelves.levelOrEmpty(target), adjustment.delta()), shelves);
                    stock.save(shelves);
                    return outcome.map(StockView::of);
                })
                .orRaise();
        return adjusted.withAffectedOrders(movements);
    }

    @PUT
    @Path("/{sku}")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Set the count on hand; an existing SKU needs If-Match")
    public RestResponse<StockView> recount(
            String sku,
            Recount recount,
            @HeaderParam(HttpHeaders.IF_MATCH) @Nullable String ifMatch,
            SecurityContext caller) {
        var correction = correction(caller, recount.reason(), recount.allowShortfall());
        Sku target = named(sku);
        record Recounted(Status status, StockLevel level) {}
        Recounted recounted = transactions.call(() -> {
            Shelves shelves = stock.lock(List.of(target));
            Optional<StockLevel> before = shelves.level(target);
            requireCurrent(before, ifMatch);
            StockLevel after = Corrections.apply(
                            correction.recount(shelves.levelOrEmpty(target), recount.onHand()), shelves)
                    .orRaise();
            stock.save(shelves);
            return new Recounted(before.isPresent() ? Status.OK : Status.CREATED, after);
        });
        return respond(recounted.status(), recounted.level());
    }

    private static void requireCurrent(Optional<StockLevel> level, @Nullable String ifMatch) {
        if (ifMatch == null && level.isPresent()) {
            throw Problem.of(428, "IF_MATCH_REQUIRED", "A recount needs If-Match, with the ETag from reading the SKU")
                    .about(HttpHeaders.IF_MATCH)
                    .raise();
        }
        if (ifMatch != null && level.filter(found -> matches(ifMatch, found)).isEmpty()) {
            throw Problem.of(412, "STALE_ETAG", "The count has changed since it was read. Read it again")
                    .about(HttpHeaders.IF_MATCH)
                    .raise();
        }
    }

    private static boolean matches(String ifMatch, StockLevel level) {
        return Arrays.stream(ifMatch.split(","))
                .map(String::strip)
                .anyMatch(tag -> tag.equals("*") || tag.equals(etag(level)));
    }

    private RestResponse<StockView> respond(Status status, StockLevel level) {
        return ResponseBuilder.create(status, StockView.of(level).withAffectedOrders(movements))
                .header(HttpHeaders.ETAG, etag(level))
                .build();
    }

    private static String etag(StockLevel level) {
        return "\"" + level.edition() + "\"";
    }

    private static Correction correction(SecurityContext caller, @Nullable String reason, @Nullable Boolean shortfall) {
        return new Correction(caller.getUserPrincipal().getName(), reason, Boolean.TRUE.equals(shortfall));
    }

    private StockLevel existing(String sku) {
        return levels.of(named(sku))
                .orElseThrow(() -> Problem.notFound("SKU " + sku).raise());
    }

    private static Sku named(String sku) {
        return Require.parsed(sku, Sku::new, "sku");
    }
}
