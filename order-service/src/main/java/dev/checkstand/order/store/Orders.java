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
import dev.checkstand.order.domain.Decision;
import dev.checkstand.order.domain.Happening;
import dev.checkstand.order.domain.Order;
import dev.checkstand.order.domain.Progress;
import dev.checkstand.order.domain.Purchase;
import jakarta.inject.Singleton;
import java.util.ArrayList;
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

    private static final String INSERT =
            """
            WITH new AS (
              SELECT * FROM %s
                AS new (id, customer_id, reference, purchase, provider, status, state, due_at, waiting_since, opening)),
            purchases AS (
              INSERT INTO orders (id, customer_id, reference, purchase)
              SELECT id, customer_id, reference, purchase FROM new)
            INSERT INTO progress (order_id, bytes, provider, status, state, due_at, waiting_since, opening)
            SELECT id, octet_length(purchase), provider, status, state, due_at, waiting_since, opening FROM new
            """.formatted(Columns.rows("uuid, text, text, text, text, text, text, timestamptz, timestamptz, text"));
    private static final String UPDATE =
            """
            UPDATE progress
               SET status = new.status, state = new.state, due_at = new.due_at, waiting_since = new.waiting_since,
                   opening = opening || new.happened
              FROM %s AS new (id, status, state, due_at, waiting_since, happened)
             WHERE order_id = new.id
            """.formatted(Columns.rows("uuid, text, text, timestamptz, timestamptz, text"));

    private record Head(OrderId id, int bytes, Progress progress) {}

    private record Written(Order order, String purchase, String opening) {}

    private record Cached(Purchase purchase, int bytes) {}

    private final Sql sql;
    private final History history;

    /** The answers to a new order come within moments, and would otherwise each read and parse its lines again. */
    private final Cache<OrderId, Cached> justPlaced = Caffeine.newBuilder()
            .maximumWeight(CACHE_BYTES)
            .<OrderId, Cached>weigher((id, cached) -> cached.bytes())
            .executor(Runnable::run)
            .build();

    Orders(Sql sql, History history) {
        this.history = history;
        this.sql = sql;
    }

    public void insert(List<Decision> placements) {
        List<Written> rows = placements.stream()
                .map(placed -> new Written(
                        placed.order(), Json.write(placed.order().purchase()), Opening.write(placed.history())))
                .toList();
        sql.updateAll(
                INSERT,
                Columns.of(rows)
                        .id(row -> row.order().id().value())
                        .text(row -> row.order().purchase().customerId())
                        .text(row -> row.order().purchase().reference())
                        .text(Written::purchase)
                        .text(row -> row.order().purchase().tender().provider())
                        .text(row -> row.order().status())
                        .text(row -> Json.write(row.order().progress()))
                        .time(row -> row.order().dueAt())
                        .time(row -> row.order().waitingSince())
                        .text(Written::opening));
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

    /** Saves the orders, and what the decisions add to their timelines. */
    public void save(Locked<OrderId, Order> orders, List<Decision> decisions) {
        List<Order> changed = orders.changed();
        Map<OrderId, List<Happening>> openings = new HashMap<>();
        for (Order order : changed) {
            if (orders.asFound(order.id()).status() == OrderStatus.PENDING) {
                openings.put(order.id(), new ArrayList<>());
            }
        }
        List<Decision> later = new ArrayList<>();
        for (Decision decision : decisions) {
            List<Happening> opening = openings.get(decision.order().id());
            if (opening == null) {
                later.add(decision);
            } else {
                opening.addAll(decision.history());
            }
        }
        history.append(later);
        sql.updateAll(
                UPDATE,
                Columns.of(changed)
                        .id(order -> order.id().value())
                        .text(Order::status)
                        .text(order -> Json.write(order.progress()))
                        .time(Order::dueAt)
                        .time(Order::waitingSince)
                        .text(order -> Opening.write(openings.getOrDefault(order.id(), List.of()))));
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
                        .id(order -> order.id().value())
                        .text(order -> order.purchase().customerId())
                        .text(order -> Json.write(order.purchase())));
        changed.stream()
                .filter(order -> order.status() != OrderStatus.PENDING)
                .forEach(order -> justPlaced.invalidate(order.id()));
    }

    /** Asks no database, so it knows only orders that this replica has just placed. */
    public boolean isKnownToBeFree(OrderId id) {
        Cached cached = justPlaced.getIfPresent(id);
        return cached != null && cached.purchase().total().amount() == 0;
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
                Columns.ids(ids, OrderId::value));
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
                            Columns.ids(missing, OrderId::value))
                    .forEach(row -> purchases.put(row.getKey(), row.getValue()));
        }
        return heads.stream()
                .map(head -> new Order(head.id(), requireNonNull(purchases.get(head.id())), head.progress()))
                .toList();
    }
}
