package dev.checkstand.stack;

import static java.util.stream.Collectors.flatMapping;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.checkstand.client.Service;
import dev.checkstand.servers.Loopback;
import dev.checkstand.servers.PostgresServer;
import dev.checkstand.servers.StartFailure;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The whole product on this machine: Kafka, the services with a PostgreSQL each, the console and the card sandbox. */
public final class Stack implements AutoCloseable {
    /** The processes of a stack that was killed just now may still be on their way out. */
    private static final Duration TIME_FOR_PORTS_TO_CLEAR = Duration.ofSeconds(2);

    private final DataFolder data;
    private final Layout layout;
    private final Map<String, Supervised> parts = new LinkedHashMap<>();
    private final Object publishing = new Object();
    private boolean published;
    private boolean closed;

    /** Claims the data folder. Nothing runs until {@link #start}. */
    public Stack(StackOptions options, Consumer<String> progress) {
        data = DataFolder.claim(options.data());
        layout = new Layout(options, data);
        for (Part part : layout.parts()) {
            parts.put(part.name(), new Supervised(part, progress, this::republish));
        }
    }

    /** Starts each part as soon as those it needs are ready, and returns when all are. */
    public void start() {
        requireFreePorts();
        var outcome = new CompletableFuture<Void>();
        for (Supervised each : parts.values()) {
            var unusedBegin =
                    allStarted(each.part().needs().stream().map(this::part)).thenRun(each::begin);
            var unusedFailure = each.firstStart().exceptionally(failure -> {
                outcome.completeExceptionally(failure);
                return null;
            });
        }
        var unusedSuccess = allStarted(parts.values().stream()).thenAccept(outcome::complete);
        try {
            outcome.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof StartFailure failure ? failure : e;
        }
        synchronized (publishing) {
            published = true;
            republish();
        }
    }

    /** What stack.json says. */
    public StackFile describe() {
        return layout.describe(parts.values().stream()
                .collect(groupingBy(
                        each -> each.part().group(),
                        LinkedHashMap::new,
                        flatMapping(each -> each.pid().stream(), toList()))));
    }

    /** A part by the name of its log: kafka, sandbox, postgres-orders, orders-1 and so on. */
    public Supervised part(String name) {
        return Objects.requireNonNull(parts.get(name), () -> name + " is not one of " + parts.keySet());
    }

    public List<Supervised> replicas(Service service) {
        return those(part -> part.group().equals(service.label()));
    }

    public PostgresServer database(Service service) {
        return layout.postgres(service);
    }

    /** The environment of the service's replicas, but for their ports. */
    public Map<String, String> settings(Service service) {
        return layout.settings(service);
    }

    /** Stops the services first, so that they can finish their work. The data stays. */
    @Override
    public synchronized void close() {
        synchronized (publishing) {
            if (closed) {
                return;
            }
            closed = true;
        }
        parts.values().forEach(Supervised::retire);
        stopTogether(those(part -> !part.needs().isEmpty()));
        stopTogether(those(part -> part.needs().isEmpty()));
        data.close();
    }

    private void republish() {
        synchronized (publishing) {
            if (published && !closed) {
                data.publish(describe());
            }
        }
    }

    private void requireFreePorts() {
        Instant deadline = Instant.now().plus(TIME_FOR_PORTS_TO_CLEAR);
        for (Supervised each : parts.values()) {
            for (int port : each.part().ports()) {
                while (!each.firstStart().isDone() && !Loopback.isFree(port)) {
                    if (Instant.now().isAfter(deadline)) {
                        throw new StartFailure("Port %d, which %s needs, is in use: free it, or choose another --port."
                                .formatted(port, each.part().name()));
                    }
                    LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
                }
            }
        }
    }

    private List<Supervised> those(Predicate<Part> test) {
        return parts.values().stream().filter(each -> test.test(each.part())).toList();
    }

    private static CompletableFuture<Void> allStarted(Stream<Supervised> parts) {
        return CompletableFuture.allOf(parts.map(Supervised::firstStart).toArray(CompletableFuture[]::new));
    }

    private static void stopTogether(List<Supervised> parts) {
        CompletableFuture.allOf(parts.stream()
                        .map(each -> CompletableFuture.runAsync(each::stop, task -> new Thread(task).start()))
                        .toArray(CompletableFuture[]::new))
                .join();
    }
}
