package dev.checkstand.sandbox;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** A stand-in for Stripe, on loopback. One thread owns all of its state, and no thread waits on a slow call. */
public final class StripeSandbox implements AutoCloseable {
    private static final int BACKLOG = 2048;

    private final ScheduledExecutorService clerk = Executors.newSingleThreadScheduledExecutor();
    private final ExecutorService wires = Executors.newFixedThreadPool(4);
    private final Books books;
    private final HttpServer server;

    /** Starts serving. Port 0 picks a free one. Without a secret, no webhook is sent. */
    public StripeSandbox(int port, Path data, List<URI> webhookUrls, @Nullable String webhookSecret)
            throws IOException {
        // Headers and body are written apart, which with Nagle's algorithm costs 40 ms a call.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        books = new Books(data);
        Webhooks webhooks = new Webhooks(webhookUrls, webhookSecret, clerk);
        Bank bank = new Bank(books, webhooks);
        SlowCalls slowCalls = new SlowCalls(clerk);
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), BACKLOG);
        Idempotency api = new Idempotency(books, new StripeApi(books, bank, slowCalls));
        Controls controls = new Controls(books, bank, slowCalls, webhooks);
        server.createContext("/v1/", exchange -> serve(exchange, api::answer));
        server.createContext(
                "/sandbox",
                exchange -> serve(exchange, request -> controls.answer(request).now()));
        server.setExecutor(wires);
        server.start();
    }

    public URI url() {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort());
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The last stage answers the caller, whatever came before it.
    private void serve(HttpExchange exchange, Function<Request, CompletableFuture<Reply>> handler) throws IOException {
        Request request = Request.read(exchange);
        CompletableFuture.completedFuture(request)
                .thenComposeAsync(handler, clerk)
                .exceptionally(Reply::of)
                .thenAcceptAsync(reply -> reply.send(exchange), wires);
    }

    @Override
    public void close() throws IOException {
        server.stop(0);
        clerk.shutdownNow();
        wires.shutdownNow();
        books.close();
    }

    public static void main(String[] arguments) {
        int status = new CommandLine(new Options()).execute(arguments);
        if (status != 0) {
            System.exit(status);
        }
    }

    @Command(
            name = "stripe-sandbox",
            mixinStandardHelpOptions = true,
            description = "Stands in for Stripe. Webhooks are signed with CHECKSTAND_STRIPE_WEBHOOK_SECRET.")
    @SuppressWarnings("NullAway.Init") // picocli sets the required options.
    private static final class Options implements Callable<Integer> {
        @Option(names = "--port", required = true, description = "The loopback port to listen on.")
        int port;

        @Option(names = "--data", required = true, description = "The folder that keeps the sandbox's books.")
        Path data;

        @Option(names = "--webhook", description = "Where webhooks go. Give it once per replica.")
        List<URI> webhooks = new ArrayList<>();

        @Override
        public Integer call() throws IOException {
            String secret = System.getenv("CHECKSTAND_STRIPE_WEBHOOK_SECRET");
            System.out.println("Stripe sandbox on " + new StripeSandbox(port, data, webhooks, secret).url());
            return 0;
        }
    }
}
