package dev.checkstand.audit;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A list that a service pages in the order of order ids, read forwards. It holds two pages at most. */
final class Listing<T extends Listing.Row> {
    private static final int SHORT_PAGE = 20;
    private static final ExecutorService READERS = Executors.newCachedThreadPool(task -> {
        var thread = new Thread(task, "audit-reader");
        thread.setDaemon(true);
        return thread;
    });

    interface Row {
        UUID orderId();
    }

    /** How a listing is going to be read. */
    enum Pace {
        /** From its start, with the next page always on its way. */
        EVERY_ROW,
        /** Here and there, with no page read that lies between the orders asked for. */
        SKIPPING
    }

    private final Api api;
    private final String path;
    private final Class<T> type;
    private final Pace pace;
    private final Deque<T> rows = new ArrayDeque<>();
    private @Nullable Supplier<Api.Page<T>> nextPage;

    Listing(Api api, String path, Class<T> type, Pace pace) {
        this.api = api;
        this.path = path;
        this.type = type;
        this.pace = pace;
        nextPage = pageAfter("");
    }

    /** The order that the next row is about, or null at the end. */
    @Nullable
    UUID peek() {
        while (rows.isEmpty() && nextPage != null) {
            Api.Page<T> page = nextPage.get();
            rows.addAll(page.items());
            nextPage = page.next() == null ? null : pageAfter(page.next());
        }
        return rows.isEmpty() ? null : rows.getFirst().orderId();
    }

    /** The rows about this order, which must come after every order asked for so far. */
    List<T> take(UUID order) {
        if (pace == Pace.SKIPPING) {
            rows.removeIf(row -> OrderIds.isBefore(row.orderId(), order));
            if (rows.isEmpty()) {
                nextPage = pageAfter(OrderIds.justBefore(order).toString());
            }
        }
        List<T> taken = new ArrayList<>(1);
        while (order.equals(peek())) {
            taken.add(rows.removeFirst());
        }
        return taken;
    }

    @Nullable
    T takeOne(UUID order) {
        List<T> taken = take(order);
        return taken.isEmpty() ? null : taken.get(0);
    }

    private Supplier<Api.Page<T>> pageAfter(String cursor) {
        if (pace == Pace.SKIPPING) {
            return () -> api.page(path, type, cursor, SHORT_PAGE);
        }
        var page = CompletableFuture.supplyAsync(() -> api.page(path, type, cursor, Api.FULL_PAGE), READERS);
        return () -> {
            Api.pause(Duration.ZERO);
            try {
                return page.join();
            } catch (CompletionException e) {
                throw e.getCause() instanceof AuditFailure failure ? failure : e;
            }
        };
    }
}
