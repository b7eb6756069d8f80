package dev.checkstand.console.api;

import static dev.checkstand.console.api.Service.INVENTORY;
import static dev.checkstand.console.api.Service.ORDERS;
import static dev.checkstand.console.api.Service.PAYMENTS;
import static java.util.Objects.requireNonNull;

import dev.checkstand.console.ConsoleConfig;
import io.quarkus.runtime.Startup;
import io.quarkus.runtime.configuration.ConfigurationException;
import jakarta.inject.Singleton;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandler;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/** Sends a request to one of a service's replicas, and stays with that one for as long as it answers. */
@Startup
@Singleton
class Replicas {
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(2))
            .build();
    private final Map<Service, List<URI>> urls;
    private final Map<Service, Integer> preferred = new ConcurrentHashMap<>();

    Replicas(ConsoleConfig config) {
        urls = Map.of(ORDERS, config.ordersUrl(), INVENTORY, config.inventoryUrl(), PAYMENTS, config.paymentsUrl());
        urls.forEach((service, replicas) -> {
            if (!replicas.stream()
                    .allMatch(url -> url.getHost() != null && url.toString().matches("https?://.+"))) {
                throw new ConfigurationException(
                        "CHECKSTAND_CONSOLE_" + service + "_URL takes http:// or https:// URLs, separated by commas.");
            }
        });
    }

    List<URI> of(Service service) {
        return requireNonNull(urls.get(service));
    }

    <T> CompletableFuture<HttpResponse<T>> send(Call call, HttpRequest.Builder request, BodyHandler<T> reader) {
        return send(
                call,
                request,
                reader,
                preferred.getOrDefault(call.service(), 0),
                of(call.service()).size());
    }

    private <T> CompletableFuture<HttpResponse<T>> send(
            Call call, HttpRequest.Builder request, BodyHandler<T> reader, int replica, int triesLeft) {
        List<URI> replicas = of(call.service());
        URI url = URI.create(replicas.get(replica).toString().replaceFirst("/$", "") + call.path());
        return http.sendAsync(request.uri(url).build(), reader).exceptionallyCompose(failure -> {
            int next = (replica + 1) % replicas.size();
            preferred.put(call.service(), next);
            boolean unsent = failure.getCause() instanceof ConnectException
                    || failure.getCause() instanceof HttpConnectTimeoutException;
            if (triesLeft > 1 && (unsent || call.onlyReads())) {
                return send(call, request, reader, next, triesLeft - 1);
            }
            String advice = call.onlyReads() ? "" : ", so this may or may not have been done. Sending it again is safe";
            throw new Trouble(503, "The " + call.service().noun() + " service is not answering" + advice);
        });
    }
}
