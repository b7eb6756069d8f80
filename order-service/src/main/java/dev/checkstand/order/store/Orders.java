package dev.checkstand.order.store;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.checkstand.events.OrderId;
import dev.checkstand.events.OrderStatus;
import dev.checkstand.kit.db.BatchTooLarge;
import dev.checkstand.kit.db.Columns;
import dev.checkstand.kit.db.Locked;
import dev.checkstand.kit.db.Sql;
import dev.checkstand.kit.json.Json;
import dev.checkstand.order.domain.Order;
import dev.checkstand.order.domain.Progress;
import dev.checkstand.order.domain.Purchase;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The one write path for orders and their progress, and the reader of whole orders. */
@Singleton
public class Orders {
    private static final int BATCH_BYTES = 4_000_000;
    private static final int CACHE_BYTES = 4_000_000;
    private static final String PROGRESS =
            "SELECT order_id, bytes, state FROM progress WHERE order_id = ANY(?::uuid[]) ORDER BY order_id";

    private record Head(OrderId id, int bytes, Progress progress) {}

    private record Written(Order order, String purchase) {}

    private record Cached(Purchase purchase, int bytes) {}

    private final Sql sql;

    /** The answers to a new order come within moments, and would otherwise each read and parse its lines again. */
    private final Cache<OrderId, Cached> justPlaced = Caffeine.newBuilder()
            .maximumWeight(CACHE_BYTES)
            .<OrderId, Cached>weigher((id, cached) -> cached.bytes())
            .executor(Runnable::run)
            .build();

    Orders(Sql sql) {
        this.sql = sql;
    }

    public void insert(List<Order> orders) {
        List<Written> rows = orders.stream()
                .map(order -> new Written(order, Json.write(order.purchase())))
                .toList();
        sql.updateAll(
                """
                WITH new AS (
                  SELECT * FROM unnest(?::uuid[], ?::text[], ?::text[], ?::text[], ?::text[], ?::text[], ?::text[],
                                       ?::timestamptz[], ?::timestamptz[])
                      AS new (id, customer_id, reference, purchase, provider, status, state, due_at, waiting_since)),
                purchases AS (
                  INSERT INTO orders (id, customer_id, reference, purchase)
                  SELECT id, customer_id, reference, purchase FROM new)
                INSERT INTO progress (order_id, bytes, provider, status, state, due_at, waiting_since)
                SELECT id, octet_length(purchase), provider, status, state, due_at, waiting_since FROM new
                """,
                Columns.of(rows)
                        .text(row -> row.order().id())
                        .text(row -> row.order().purchase().customerId())
                        .text(row -> row.order().purchase().reference())
                        .text(Written::purchase)
                        .text(row -> row.order().purchase().tender().provider())
                        .text(row -> row.order().status())
                        .text(row -> Json.write(row.order().progress()))
                        .text(row -> row.order().dueAt())
                        .text(row -> row.order().waitingSince()));
        rows.forEach(row -> justPlaced.put(
                row.order().id(),
                new Cached(row.order().purchase(), row.purchase().length())));
    }

    /** Locks in id order, so that batches cannot deadlock. */
    public Locked<OrderId, Order> lock(Collection<OrderId> ids) {
        List<Head> heads = heads(PROGRESS + " FOR UPDATE", ids);
        if (heads.size() > 1 && heads.stream().mapToLong(Head::bytes).sum() > BATCH_BYTES) {
            throw new BatchTooLarge();
        }
        return new Locked<>(withPurchases(heads), Order::id);
    }

    public void save(Locked<OrderId, Order> orders) {
        List<Order> changed = orders.changed();
        sql.updateAll(
                """
                UPDATE progress
                   SET status = new.status, state = new.state, due_at = new.due_at, waiting_since = new.waiting_since
                  FROM unnest(?::uuid[], ?::text[], ?::text[], ?::timestamptz[], ?::timestamptz[])
                       AS new (id, status, state, due_at, waiting_since)
                 WHERE order_id = new.id
                """,
                Columns.of(changed)
                        .text(Order::id)
                        .text(Order::status)
                        .text(order -> Json.write(order.progress()))
                        .text(Order::dueAt)
                        .text(Order::waitingSince));
        sql.updateAll(
                """
                UPDATE orders SET customer_id = new.customer_id, purchase = new.purchase
                  FROM unnest(?::uuid[], ?::text[], ?::text[]) AS new (id, customer_id, purchase)
                 WHERE orders.id = new.id
                """,
                Columns.of(changed.stream()
                                .filter(order -> !order.purchase()
                                        .equals(orders.asFound(order.id()).purchase()))
                                .toList())
                        .text(Order::id)
                        .text(order -> order.purchase().customerId())
                        .text(order -> Json.write(order.purchase())));
        changed.stream()
                .filter(order -> order.status() != OrderStatus.PENDING)
                .forEach(order -> justPlaced.invalidate(order.id()));
    }

    public Optional<Order> find(OrderId id) {
        return find(List.of(id)).stream().findFirst();
    }

    /** In id order. */
    public List<Order> find(Collection<OrderId> ids) {
        return withPurchases(heads(PROGRESS, ids));
    }

    private List<Head> heads(String query, Collection<OrderId> ids) {
        return sql.query(
                query,
                row -> new Head(new OrderId(row.uuid()), row.int32(), Json.read(row.text(), Progress.class)),
                Columns.array(ids));
    }

    private List<Order> withPurchases(List<Head> heads) {
        Map<OrderId, Purchase> purchases = new HashMap<>();
        for (Head head : heads) {
            // Past PENDING the customer's data may have been erased, by another replica too.
            Cached cached = head.progress().status() == OrderStatus.PENDING ? justPlaced.getIfPresent(head.id()) : null;
            if (cached != null) {
                purchases.put(head.id(), cached.purchase());
            }
        }
        List<OrderId> missing = heads.stream()
                .map(Head::id)
                .filter(id -> !purchases.containsKey(id))
                .toList();
        if (!missing.isEmpty()) {
            sql.query(
                            "SELECT id, purchase FROM orders WHERE id = ANY(?::uuid[])",
                            row -> Map.entry(new OrderId(row.uuid()), Json.read(row.text(), Purchase.class)),
                            Columns.array(missing))
                    .forEach(row -> purchases.put(row.getKey(), row.getValue()));
        }
        return heads.stream()
                .map(head -> new Order(head.id(), requireNonNull(purchases.get(head.id())), head.progress()))
                .toList();
    }
}
