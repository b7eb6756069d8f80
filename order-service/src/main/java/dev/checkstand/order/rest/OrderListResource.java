package dev.checkstand.order.rest;

import dev.checkstand.events.CustomerId;
import dev.checkstand.events.OrderId;
import dev.checkstand.events.OrderStatus;
import dev.checkstand.kit.Ids;
import dev.checkstand.kit.keys.Roles;
import dev.checkstand.kit.paging.Page;
import dev.checkstand.kit.paging.PageRequest;
import dev.checkstand.kit.problem.Problem;
import dev.checkstand.kit.request.Require;
import dev.checkstand.order.domain.Happening;
import dev.checkstand.order.domain.Order;
import dev.checkstand.order.store.History;
import dev.checkstand.order.store.OpenOrders;
import dev.checkstand.order.store.OrderSearch;
import dev.checkstand.order.store.Orders;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/orders")
@Tag(name = "Orders")
@RolesAllowed({Roles.STOREFRONT, Roles.WAREHOUSE})
public class OrderListResource {
    private final OrderSearch search;
    private final OpenOrders openOrders;
    private final Orders orders;
    private final History history;
    private final OrderViews views;

    OrderListResource(OrderSearch search, OpenOrders openOrders, Orders orders, History history, OrderViews views) {
        this.search = search;
        this.openOrders = openOrders;
        this.orders = orders;
        this.history = history;
        this.views = views;
    }

    @GET
    @Operation(summary = "List orders, oldest first unless newestFirst=true. A page of large orders ends early")
    public Page<OrderView> list(
            @RestQuery @Nullable String status,
            @RestQuery @Nullable String customerId,
            @RestQuery @Nullable String reference,
            @RestQuery boolean newestFirst,
            @BeanParam PageRequest page) {
        var filter = new OrderSearch.Filter(
                status == null ? null : Require.oneOf(status, OrderStatus.class, "status"),
                customerId == null ? null : Require.parsed(customerId, CustomerId::new, "customerId"),
                reference,
                newestFirst);
        UUID after = page.after(UUID::fromString, newestFirst ? Ids.LAST : Ids.FIRST);
        return show(page.ofSized(search.matching(filter, after, page.rows())), newestFirst);
    }

    @GET
    @Path("/overdue")
    @Operation(summary = "List the orders that have waited too long for inventory or payment")
    public Page<OrderView> overdue(@BeanParam PageRequest page) {
        return show(page.ofSized(openOrders.waitingSince(views.overdueBefore(), page.afterId(), page.rows())), false);
    }

    @GET
    @Path("/{id}/history")
    @Operation(summary = "Read an order's timeline across all three services")
    public Page<Happening> history(String id, @BeanParam PageRequest page) {
        int skip = page.after(Integer::valueOf, 0);
        Require.between(skip, 0, 1_000_000, "after");
        List<Happening> rows = history.of(OrderResource.orderId(id), skip, page.rows());
        if (rows.isEmpty() && skip == 0) {
            throw Problem.notFound("order " + id).raise();
        }
        return page.of(rows, last -> skip + page.rows() - 1);
    }

    private Page<OrderView> show(Page<OrderId> ids, boolean newestFirst) {
        List<Order> found = new ArrayList<>(orders.find(ids.items()));
        if (newestFirst) {
            Collections.reverse(found);
        }
        return new Page<>(found, ids.next()).map(order -> views.show(order, false));
    }
}
