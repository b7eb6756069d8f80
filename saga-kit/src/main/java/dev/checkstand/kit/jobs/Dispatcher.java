package dev.checkstand.kit.jobs;

import static java.util.Objects.requireNonNull;

import dev.checkstand.kit.Loop;
import dev.checkstand.kit.db.Failures;
import dev.checkstand.kit.jobs.Leases.Ended;
import dev.checkstand.kit.jobs.Leases.Head;
import dev.checkstand.kit.jobs.Leases.Lease;
import dev.checkstand.kit.metrics.Reading;
import dev.checkstand.kit.tracing.Traces;
import io.micrometer.core.instrument.MeterRegistry;
import io.opentelemetry.api.trace.SpanKind;
import io.quarkus.arc.All;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import org.jboss.logging.Logger;

/** Hands due jobs to their workers. It alone claims and releases them, so any number of jobs need one connection. */
@Singleton
class Dispatcher {
    private static final Logger LOG = Logger.getLogger(Dispatcher.class);

    /** How long another replica's job, or a lease that ran out, can go unnoticed. */
    private static final long IDLE_MILLIS = 1_000;

    /** After claiming, a lane's next job is unknown until the next look. */
    private static final long BUSY_MILLIS = 20;

    private final Leases leases;
    private final Map<String, Worker> workers;
    private final Loop loop = new Loop("jobs", this::step);
    private final Queue<Ended> inbox = new ConcurrentLinkedQueue<>();
    private final ExecutorService threads = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "job");
        thread.setDaemon(true);
        return thread;
    });

    // Only the loop's thread touches these.
    private final Map<String, Lane> lanes = new HashMap<>();
    private final Set<Lease> running = new HashSet<>();
    private final List<Ended> unreleased = new ArrayList<>();
    private long renewedAt = System.nanoTime();

    Dispatcher(Leases leases, @All List<Worker> workers) {
        this.leases = leases;
        this.workers = workers.stream().collect(Collectors.toMap(Worker::kind, worker -> worker));
    }

    void start(@Observes StartupEvent event, Jobs jobs, MeterRegistry registry) {
        for (String kind : workers.keySet()) {
            new Reading<>(registry, () -> leases.overdue(kind))
                    .gauge("jobs_overdue", "Jobs that have been due for over a minute", count -> count, "kind", kind);
        }
        if (!workers.isEmpty()) {
            jobs.onCommit(loop::wake);
            loop.start();
        }
    }

    /** Jobs that are still running are left to their leases, as after a crash. */
    void stop(@Observes ShutdownEvent event) {
        loop.close();
        threads.shutdown();
    }

    private Duration step() {
        releaseEnded();
        if (System.nanoTime() - renewedAt > Leases.TERM.dividedBy(5).toNanos()) {
            leases.renew(running);
            renewedAt = System.nanoTime();
        }
        long pause = IDLE_MILLIS;
        for (Head head : leases.heads()) {
            Worker worker = workers.get(head.kind());
            if (head.millisUntilDue() > 0) {
                pause = Math.min(pause, head.millisUntilDue());
            } else if (worker != null && dispatch(head, worker)) {
                pause = Math.min(pause, BUSY_MILLIS);
            }
        }
        lanes.values().removeIf(Lane::isAtRest);
        return Duration.ofMillis(pause);
    }

    private void releaseEnded() {
        while (!inbox.isEmpty()) {
            Ended ended = inbox.remove();
            Job job = ended.lease().job();
            running.remove(ended.lease());
            lane(job.kind(), job.lane()).ended(job.key(), ended.next().failed());
            unreleased.add(ended);
        }
        if (!unreleased.isEmpty()) {
            leases.release(unreleased);
            unreleased.clear();
        }
    }

    /** Returns whether the lane had room. */
    private boolean dispatch(Head head, Worker worker) {
        Lane lane = lane(head.kind(), head.lane());
        int room = lane.room(System.nanoTime());
        if (room == 0) {
            return false;
        }
        for (Lease lease : lane.isOpen() ? leases.claimProbe(head) : leases.claim(head, room)) {
            threads.execute(() -> run(worker, lease));
            lane.started(System.nanoTime());
            running.add(lease);
        }
        return true;
    }

    private void run(Worker worker, Lease lease) {
        Next next = Next.backOff(lease.failures(), Timing.Priority.NORMAL);
        try {
            Job job = lease.job();
            List<Traces.Cause> causes = lease.traceparent() == null
                    ? List.of()
                    : List.of(new Traces.Cause(job.kind() + " job", SpanKind.CLIENT, job.key(), lease.traceparent()));
            next = Traces.continuing(causes, () -> worker.run(job, lease.failures()));
        } catch (RuntimeException e) {
            if (lease.failures() == 0 && !Failures.isOutage(e) && !threads.isShutdown()) {
                LOG.warnf(e, "%s failed, and will be tried again", lease.job());
            }
        } finally {
            inbox.add(new Ended(lease, next));
            loop.wake();
        }
    }

    private Lane lane(String kind, String name) {
        return lanes.computeIfAbsent(
                kind + " at " + name,
                label -> new Lane(label, requireNonNull(workers.get(kind)).concurrency()));
    }
}
