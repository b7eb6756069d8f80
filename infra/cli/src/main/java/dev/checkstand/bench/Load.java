package dev.checkstand.bench;

import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.PoolOptions;
import io.vertx.core.http.RequestOptions;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Generates load on one event loop, which costs a fraction of what the JDK's client would. */
public final class Load implements AutoCloseable {
    private static final int MOST_CONNECTIONS = 4_000;
    private static final long PATIENCE_MILLIS = 35_000;
    private static final long NANOS_A_SECOND = 1_000_000_000;

    /** Where the load goes, a URL per replica. The baseline needs no key. */
    public record Target(
            List<URI> orders, List<URI> payments, @Nullable String key) {}

    private record Answer(int status, String body) {
        /** The first field of that name, which in an order is its own. */
        String field(String name) {
            int start = body.indexOf("\"" + name + "\":\"");
            int from = start + name.length() + 4;
            return start < 0 ? Window.DONE : body.substring(from, body.indexOf('"', from));
        }

        String outcome() {
            return status < 300 ? field("status") : "HTTP " + status;
        }
    }

    private final Vertx vertx = Vertx.vertx(new VertxOptions().setEventLoopPoolSize(1));

    /** Returns once every request has its answer. Each second, progress hears how many have. */
    public Window run(Target target, Workload workload, Pace pace, Duration length, LongConsumer progress) {
        var finished = new CompletableFuture<Window>();
        vertx.runOnContext(start -> new Run(target, workload, length, finished).start(pace, progress));
        return finished.join();
    }

    @Override
    public void close() {
        vertx.close().toCompletionStage().toCompletableFuture().join();
    }

    private final class Run {
        private final HttpClient http =
                vertx.createHttpClient(new HttpClientOptions(), new PoolOptions().setHttp1MaxSize(MOST_CONNECTIONS));
        private final SplittableRandom random = new SplittableRandom();
        private final String name = UUID.randomUUID().toString().substring(0, 13);
        private final long began = System.nanoTime();
        private final Target target;
        private final Workload workload;
        private final long length;
        private final Window window;
        private final CompletableFuture<Window> finished;
        private long sent;

        Run(Target target, Workload workload, Duration length, CompletableFuture<Window> finished) {
            this.target = target;
            this.workload = workload;
            this.length = length.toNanos();
            this.finished = finished;
            window = new Window(length);
        }

        void start(Pace pace, LongConsumer progress) {
            long reporting = vertx.setPeriodic(1_000, timer -> progress.accept(window.answered()));
            if (pace instanceof Pace.Callers callers) {
                for (int caller = 0; caller < callers.count(); caller++) {
                    keepCalling();
                }
            }
            vertx.setPeriodic(pace instanceof Pace.Rate ? 1 : 50, timer -> {
                long elapsed = System.nanoTime() - began;
                if (pace instanceof Pace.Rate rate) {
                    sendWhatIsDue(rate.perSecond(), Math.min(elapsed, length));
                }
                if (elapsed >= length && window.answered() == sent) {
                    vertx.cancelTimer(timer);
                    vertx.cancelTimer(reporting);
                    http.close().onComplete(closed -> finished.complete(window));
                }
            });
        }

        private void keepCalling() {
            if (System.nanoTime() - began < length) {
                take(System.nanoTime()).onComplete(taken -> keepCalling());
            }
        }

        private void sendWhatIsDue(int perSecond, long elapsed) {
            while (sent * NANOS_A_SECOND / perSecond < elapsed) {
                take(began + sent * NANOS_A_SECOND / perSecond);
            }
        }

        private Future<String> take(long due) {
            long number = sent++;
            Workload.Turn turn = workload.next(random);
            List<URI> replicas = workload == Workload.DEPOSIT ? target.payments() : target.orders();
            URI replica = replicas.get((int) (number % replicas.size()));
            return post(replica, turn.path(), turn.body(), number)
                    .compose(answer -> turn.thenCancel() && answer.outcome().equals("CONFIRMED")
                            ? post(replica, "/orders/" + answer.field("id") + "/cancel", "", number)
                            : Future.succeededFuture(answer))
                    .map(Answer::outcome)
                    .otherwise("without an answer")
                    .onSuccess(outcome -> {
                        long now = System.nanoTime();
                        window.record(outcome, now - due, now - began <= length);
                    });
        }

        private Future<Answer> post(URI replica, String path, String body, long number) {
            var request = new RequestOptions()
                    .setMethod(HttpMethod.POST)
                    .setHost(replica.getHost())
                    .setPort(replica.getPort())
                    .setURI(path)
                    .setIdleTimeout(PATIENCE_MILLIS)
                    .putHeader("Content-Type", "application/json")
                    .putHeader("Idempotency-Key", name + "-" + number)
                    .putHeader("Prefer", "wait=25");
            if (target.key() != null) {
                request.putHeader("Authorization", "Bearer " + target.key());
            }
            return http.request(request)
                    .compose(open -> open.send(body))
                    .compose(response ->
                            response.body().map(bytes -> new Answer(response.statusCode(), bytes.toString())));
        }
    }
}
