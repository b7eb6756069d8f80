package dev.checkstand.bench;

import dev.checkstand.client.Client;
import dev.checkstand.client.Json;
import dev.checkstand.client.Request;
import dev.checkstand.client.Service;
import dev.checkstand.client.Shop;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Stocks the SKUs and fills the wallets that the workloads use. Its keys are fixed, so a second time adds nothing. */
public final class BenchShop {
    private static final long UNITS = 1_000_000_000L;
    private static final long FUNDS = 1_000_000_000_000L;

    private BenchShop() {}

    public static void prepare(Client client) {
        Stream<Request> stock =
                IntStream.rangeClosed(1, Workload.SKUS).mapToObj(n -> Shop.adjustment("SKU-" + n, UNITS));
        Stream<Request> funds = IntStream.rangeClosed(1, Workload.CUSTOMERS)
                .mapToObj(n -> Request.post(Service.PAYMENTS, "/wallets/{}/deposits", "C-" + n)
                        .json(Json.object().put("currency", Workload.CURRENCY).put("amount", FUNDS)));
        var requests = Stream.of(Stream.of(Shop.adjustment(Workload.NONE_LEFT, 0)), stock, funds)
                .flatMap(some -> some)
                .map(request -> request.with(Request.IDEMPOTENCY_KEY, "bench " + request.path()))
                .toList();
        var callers = new ForkJoinPool(32);
        try {
            callers.submit(() -> requests.parallelStream()
                            .forEach(request -> client.call(request).ok()))
                    .join();
        } finally {
            callers.shutdown();
        }
    }
}
