package dev.checkstand.order.saga.webhooks;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.EmptyWebhookSecretException;
import com.standardwebhooks.exceptions.WebhookSigningException;
import dev.checkstand.kit.db.Transactions;
import dev.checkstand.kit.jobs.Job;
import dev.checkstand.kit.jobs.Next;
import dev.checkstand.kit.jobs.Timing;
import dev.checkstand.kit.jobs.Worker;
import dev.checkstand.order.domain.Delivery;
import dev.checkstand.order.domain.Delivery.Attempt;
import dev.checkstand.order.domain.Endpoint;
import dev.checkstand.order.store.Deliveries;
import dev.checkstand.order.store.Endpoints;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.HttpClientRequest;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.PoolOptions;
import io.vertx.core.http.RequestOptions;
import io.vertx.core.net.SocketAddress;
import jakarta.inject.Singleton;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.time.Clock;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletionException;

/** Makes one attempt at a delivery, signed as Standard Webhooks specifies. It follows no redirect. */
@Singleton
class Courier implements Worker {
    static final String KIND = "webhook";

    private static final int PER_ENDPOINT = 8;
    private static final int PER_HOST = 256;

    private final Deliveries deliveries;
    private final Endpoints endpoints;
    private final Destinations destinations;
    private final Transactions transactions;
    private final WebhookConfig config;
    private final Clock clock;
    private final Vertx vertx;
    private final HttpClient http;

    Courier(
            Deliveries deliveries,
            Endpoints endpoints,
            Destinations destinations,
            Transactions transactions,
            WebhookConfig config,
            Clock clock,
            Vertx vertx) {
        this.deliveries = deliveries;
        this.endpoints = endpoints;
        this.destinations = destinations;
        this.transactions = transactions;
        this.config = config;
        this.clock = clock;
        this.vertx = vertx;
        http = vertx.createHttpClient(new HttpClientOptions(), new PoolOptions().setHttp1MaxSize(PER_HOST));
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public int concurrency() {
        return PER_ENDPOINT;
    }

    @Override
    public Next run(Job job, int failures) {
        UUID id = UUID.fromString(job.key());
        Optional<Delivery> pending = deliveries.find(id).filter(found -> found.status() == Delivery.Status.PENDING);
        if (pending.isEmpty()) {
            return Next.DONE;
        }
        Optional<Endpoint> endpoint = endpoints.find(pending.get().endpointId());
        if (endpoint.isEmpty()) {
            deliveries.change(id, Delivery::dropped);
            return Next.DONE;
        }
        Attempt attempt = attempt(pending.get(), endpoint.get());
        Timing retry = deliveries
                .change(id, delivery -> delivery.after(attempt, config.retries()))
                .filter(delivery -> delivery.status() == Delivery.Status.PENDING)
                .map(delivery -> new Timing(config.retries().get(delivery.failures() - 1), Timing.Priority.LOW))
                .orElse(null);
        return new Next(retry, !attempt.succeeded());
    }

    private Attempt attempt(Delivery delivery, Endpoint endpoint) {
        transactions.requireNone("Calling a webhook");
        Instant now = clock.instant();
        try {
            int status = http.request(request(delivery, endpoint, now.getEpochSecond()))
                    .compose(request -> send(request, delivery.payload()))
                    .toCompletionStage()
                    .toCompletableFuture()
                    .join();
            return new Attempt(now, status, null);
        } catch (UnknownHostException e) {
            return new Attempt(now, null, "Its host name does not resolve");
        } catch (Destinations.Forbidden | WebhookSigningException | EmptyWebhookSecretException e) {
            return new Attempt(now, null, e.getMessage());
        } catch (CompletionException e) {
            return new Attempt(now, null, "%.300s".formatted(e.getMessage()));
        }
    }

    private RequestOptions request(Delivery delivery, Endpoint endpoint, long timestamp)
            throws UnknownHostException, Destinations.Forbidden, WebhookSigningException, EmptyWebhookSecretException {
        String id = delivery.id().toString();
        var request = new RequestOptions().setAbsoluteURI(endpoint.url().toASCIIString());
        var address = new InetSocketAddress(destinations.resolve(endpoint.url().getHost()), request.getPort());
        return request.setServer(SocketAddress.inetSocketAddress(address))
                .setMethod(HttpMethod.POST)
                .setConnectTimeout(config.timeout().toMillis())
                .putHeader("Content-Type", "application/json")
                .putHeader("User-Agent", "Checkstand")
                .putHeader("webhook-id", id)
                .putHeader("webhook-timestamp", String.valueOf(timestamp))
                .putHeader("webhook-signature", new Webhook(endpoint.secret()).sign(id, timestamp, delivery.payload()));
    }

    /** The status is the answer. The body is dropped as it comes, and cut off if it drags on. */
    private Future<Integer> send(HttpClientRequest request, String payload) {
        long timer = vertx.setTimer(
                config.timeout().toMillis(), late -> request.connection().close());
        return request.send(payload)
                .compose(response -> response.end().otherwiseEmpty().map(response))
                .onComplete(done -> vertx.cancelTimer(timer))
                .map(HttpClientResponse::statusCode);
    }
}
