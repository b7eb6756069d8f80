package dev.checkstand.order.store;

import dev.checkstand.events.CustomerId;
import dev.checkstand.events.OrderId;
import dev.checkstand.events.OrderStatus;
import dev.checkstand.kit.paging.Sized;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Finds orders by keyset pages. */
@Singleton
public class OrderSearch implements PanacheRepositoryBase<ProgressRow, UUID> {
    public record Filter(
            @Nullable OrderStatus status,
            @Nullable CustomerId customerId,
            @Nullable String reference,
            boolean newestFirst) {}

    record Found(UUID orderId, int bytes) {}

    public List<Sized<OrderId>> matching(Filter filter, UUID after, int rows) {
        // The most selective comes first, and its index drives the query.
        Map<String, String> wanted = new LinkedHashMap<>();
        if (filter.reference() != null) {
            wanted.put("o.reference", filter.reference());
        }
        if (filter.customerId() != null) {
            wanted.put("o.customerId", filter.customerId().value());
        }
        boolean joined = !wanted.isEmpty();
        if (filter.status() != null) {
            wanted.put("p.status", filter.status().name());
        }

        String id = joined ? "o.id" : "p.orderId";
        String beyond = filter.newestFirst() ? "<" : ">";
        String upTo = filter.newestFirst() ? ">=" : "<=";
        String direction = filter.newestFirst() ? " desc" : "";
        List<String> columns = List.copyOf(wanted.keySet());
        StringBuilder query = new StringBuilder("select p.orderId, p.bytes from ProgressRow p");
        query.append(joined ? " join OrderRow o on o.id = p.orderId where " : " where ");
        if (columns.isEmpty()) {
            query.append(id + beyond + "?1 order by ");
        } else {
            // With "column = ? order by id", a column that is nearly all one value has the planner walk the primary
            // key.
            String lead = columns.get(0);
            query.append("(%1$s, %2$s) %3$s (?2, ?1) and %1$s %4$s ?2".formatted(lead, id, beyond, upTo));
            for (int i = 1; i < columns.size(); i++) {
                query.append(" and " + columns.get(i) + " = ?" + (i + 2));
            }
            query.append(" order by " + lead + direction + ", ");
        }
        List<Object> parameters = new ArrayList<>(List.of(after));
        parameters.addAll(wanted.values());
        return find(query + id + direction, parameters.toArray())
                .project(Found.class)
                .range(0, rows - 1)
                .list()
                .stream()
                .map(found -> new Sized<>(new OrderId(found.orderId()), found.bytes()))
                .toList();
    }
}
