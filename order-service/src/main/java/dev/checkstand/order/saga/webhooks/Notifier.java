package dev.checkstand.order.saga.webhooks;

import dev.checkstand.kit.Ids;
import dev.checkstand.kit.Loop;
import dev.checkstand.kit.db.Transactions;
import dev.checkstand.kit.jobs.Job;
import dev.checkstand.kit.jobs.Jobs;
import dev.checkstand.kit.jobs.Timing;
import dev.checkstand.kit.json.Json;
import dev.checkstand.kit.metrics.Reading;
import dev.checkstand.order.domain.Delivery;
import dev.checkstand.order.domain.Endpoint;
import dev.checkstand.order.domain.Notice;
import dev.checkstand.order.store.Deliveries;
import dev.checkstand.order.store.Endpoints;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;

/** Books webhook deliveries in the transaction of the change that they tell of. Each endpoint is a lane of its own. */
@Singleton
public class Notifier {
    private static final int PURGE_ROWS = 5_000;

    private final Endpoints endpoints;
    private final Deliveries deliveries;
    private final Jobs jobs;
    private final Transactions transactions;
    private final WebhookConfig config;
    private final Clock clock;
    private final Loop purging = new Loop("webhook-purge", this::purge);

    Notifier(
            Endpoints endpoints,
            Deliveries deliveries,
            Jobs jobs,
            Transactions transactions,
            WebhookConfig config,
            Clock clock) {
        this.endpoints = endpoints;
        this.deliveries = deliveries;
        this.jobs = jobs;
        this.transactions = transactions;
        this.config = config;
        this.clock = clock;
    }

    /** The notices are made only if there is an endpoint. */
    public void tell(Supplier<List<Notice>> news) {
        List<Endpoint> listening = endpoints.all();
        if (listening.isEmpty()) {
            return;
        }
        List<Notice> notices = news.get();
        List<Delivery> booked = new ArrayList<>();
        for (Endpoint endpoint : listening) {
            notices.stream().filter(endpoint::wants).forEach(notice -> booked.add(delivery(notice, endpoint)));
        }
        deliveries.insert(booked);
        schedule(booked);
    }

    /** Sends it again now, whatever became of it, with the same id and all its retries. */
    public Optional<Delivery> redeliver(UUID id) {
        return transactions.call(() -> {
            Optional<Delivery> delivery = deliveries.change(id, Delivery::redelivered);
            schedule(delivery.stream().toList());
            return delivery;
        });
    }

    void start(@Observes StartupEvent event, MeterRegistry registry) {
        new Reading<>(registry, deliveries::failed)
                .gauge("webhooks_failed", "Webhook deliveries that were given up", Long::doubleValue);
        purging.start();
    }

    void stop(@Observes ShutdownEvent event) {
        purging.close();
    }

    private void schedule(List<Delivery> due) {
        jobs.schedule(due.stream()
                .map(delivery -> new Job(
                        Courier.KIND,
                        delivery.endpointId().toString(),
                        delivery.id().toString()))
                .map(job -> new Jobs.Booking(job, Timing.now(Timing.Priority.NORMAL)))
                .toList());
    }

    private Duration purge() {
        int purged = deliveries.purgeBelow(Ids.firstAt(clock.instant().minus(config.keep())), PURGE_ROWS);
        return purged == PURGE_ROWS ? Duration.ofMillis(100) : Duration.ofMinutes(1);
    }

    private static Delivery delivery(Notice notice, Endpoint endpoint) {
        return new Delivery(
                Ids.next(),
                endpoint.id(),
                notice.data().id(),
                endpoint.url().toString(),
                notice.type(),
                Json.write(notice),
                notice.timestamp(),
                Delivery.Status.PENDING,
                0,
                List.of());
    }
}
