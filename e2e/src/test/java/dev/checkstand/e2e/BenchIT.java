package dev.checkstand.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.checkstand.bench.Load;
import dev.checkstand.bench.Pace;
import dev.checkstand.bench.Window;
import dev.checkstand.bench.Workload;
import dev.checkstand.e2e.harness.EndToEnd;
import dev.checkstand.e2e.harness.TestStack;
import dev.checkstand.servers.Loopback;
import dev.checkstand.stack.StackFile;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

@EndToEnd
class BenchIT {
    @Test
    void everyWorkloadIsARequestThatTheServicesTake(TestStack stack) {
        StackFile file = stack.file();
        var target = new Load.Target(file.orders(), file.payments(), file.operatorKey());
        var once = new Pace.Rate(1);
        try (var load = new Load()) {
            for (Workload workload : Workload.values()) {
                Window window = load.run(target, workload, once, Duration.ofMillis(10), answers -> {});

                // Nothing is stocked, so each order is refused by the saga, and not at the door.
                assertThat(window.row(workload, once))
                        .endsWith(workload == Workload.DEPOSIT ? " 1 DONE" : " 1 REJECTED");
            }
        }
    }

    @Test
    void aFixedRateSendsEveryRequestAndCountsNoRefusalAsSettled() throws IOException {
        var received = new AtomicInteger();
        var server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 200);
        server.createContext("/", exchange -> {
            exchange.getRequestBody().readAllBytes();
            received.incrementAndGet();
            exchange.sendResponseHeaders(503, -1);
            exchange.close();
        });
        server.start();
        List<URI> url = List.of(
                URI.create("http://" + Loopback.HOST + ":" + server.getAddress().getPort()));
        var pace = new Pace.Rate(100);
        try (var load = new Load()) {
            Window window =
                    load.run(new Load.Target(url, url, null), Workload.HOT, pace, Duration.ofSeconds(1), answers -> {});

            assertThat(received).hasValue(100);
            assertThat(window.rate()).isZero();
            assertThat(window.row(Workload.HOT, pace)).endsWith("100 HTTP 503");
        } finally {
            server.stop(0);
        }
    }
}
