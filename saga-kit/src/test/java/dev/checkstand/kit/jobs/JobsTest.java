package dev.checkstand.kit.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.checkstand.kit.db.Row;
import dev.checkstand.kit.db.Sql;
import dev.checkstand.kit.db.Transactions;
import dev.checkstand.kit.jobs.Leases.Ended;
import dev.checkstand.kit.jobs.Leases.Head;
import dev.checkstand.kit.jobs.Leases.Lease;
import dev.checkstand.kit.jobs.Timing.Priority;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

@QuarkusTest
class JobsTest {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    /** Runs whatever the test has set for the lane, one job at a time. */
    @Singleton
    static class Errands implements Worker {
        final Map<String, BiFunction<Job, Integer, Next>> lanes = new ConcurrentHashMap<>();

        @Override
        public String kind() {
            return "errand";
        }

        @Override
        public int concurrency() {
            return 1;
        }

        @Override
        public Next run(Job job, int failures) {
            return lanes.get(job.lane()).apply(job, failures);
        }
    }

    private final String lane = UUID.randomUUID().toString();
    private final List<String> ran = new CopyOnWriteArrayList<>();

    @Inject
    Errands errands;

    @Inject
    Jobs jobs;

    @Inject
    Leases leases;

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    @Test
    void committedJobsRunByPriorityAndAreThenGone() {
        errands.lanes.put(lane, (job, failures) -> note(job));
        assertThatThrownBy(() -> transactions.run(() -> {
                    schedule(booking(lane, "undone", Priority.HIGH));
                    throw new IllegalStateException("rolled back");
                }))
                .hasMessage("rolled back");

        schedule(
                booking(lane, "c", Priority.LOW),
                booking(lane, "b", Priority.NORMAL),
                booking(lane, "a", Priority.LOW),
                booking(lane, "a", Priority.HIGH));

        awaitEmpty(lane);
        assertThat(ran).containsExactly("a", "b", "c");
    }

    @Test
    void aStuckLaneDelaysNoOtherAndAJobScheduledWhileRunningRunsAgain() {
        var unstuck = new CompletableFuture<Next>();
        errands.lanes.put(lane, (job, failures) -> {
            note(job);
            return unstuck.join();
        });
        errands.lanes.put(lane + "2", (job, failures) -> note(job));
        schedule(booking(lane, "stuck", Priority.HIGH));
        await().atMost(PATIENCE).until(() -> !ran.isEmpty());

        schedule(booking(lane, "stuck", Priority.HIGH), booking(lane + "2", "free", Priority.LOW));
        awaitEmpty(lane + "2");
        unstuck.complete(Next.DONE);

        awaitEmpty(lane);
        assertThat(ran).containsExactly("stuck", "free", "stuck");
    }

    @Test
    void aJobThatThrowsIsTriedAgain() {
        errands.lanes.put(lane, (job, failures) -> {
            if (failures == 0) {
                throw new IllegalStateException("expected by the test");
            }
            return note(job);
        });

        schedule(booking(lane, "flaky", Priority.NORMAL));

        awaitEmpty(lane);
        assertThat(ran).containsExactly("flaky");
    }

    @Test
    void aLapsedLeaseIsTakenOverAndItsOldHolderChangesNothing() {
        schedule(new Jobs.Booking(new Job("unmanned", lane, lane), Timing.now(Priority.HIGH)));
        Head head = new Head("unmanned", lane, 0, 0);
        Lease dead = leases.claim(head, 5).get(0);
        sql.update("UPDATE saga_kit.jobs SET due_at = now() WHERE lane = ?", lane);
        leases.renew(List.of(dead));
        assertThat(leases.claim(head, 5)).isEmpty();
        sql.update("UPDATE saga_kit.jobs SET due_at = now() WHERE lane = ?", lane);

        Lease heir = leases.claimProbe(head).get(0);
        leases.release(List.of(new Ended(dead, Next.DONE)));
        assertThat(waiting(lane)).isEqualTo(1);
        leases.release(List.of(new Ended(heir, Next.DONE)));
        assertThat(waiting(lane)).isZero();
    }

    @Test
    void theBreakerOpensForManyJobsButNotForOneAndClosesOnASuccess() {
        Lane peer = new Lane("peer", 50);
        for (int n = 0; n < 100 + Lane.FAILURES_TO_OPEN - 1; n++) {
            assertThat(peer.room(0)).isEqualTo(50);
            peer.started(0);
            peer.ended(n < 100 ? "hopeless" : "job " + n, true);
        }
        long later = Duration.ofSeconds(1).toNanos();
        assertThat(List.of(peer.room(0), peer.room(later))).containsExactly(0, 1);

        peer.started(later);
        peer.ended("probe", false);

        assertThat(peer.room(later)).isEqualTo(50);
    }

    private Next note(Job job) {
        ran.add(job.key().substring(job.lane().length()));
        return Next.DONE;
    }

    private static Jobs.Booking booking(String lane, String name, Priority priority) {
        return new Jobs.Booking(new Job("errand", lane, lane + name), Timing.now(priority));
    }

    private void schedule(Jobs.Booking... bookings) {
        transactions.run(() -> jobs.schedule(List.of(bookings)));
    }

    private void awaitEmpty(String name) {
        await().atMost(PATIENCE).until(() -> waiting(name) == 0);
    }

    private long waiting(String name) {
        return sql.first("SELECT count(*) FROM saga_kit.jobs WHERE lane = ?", Row::int64, name)
                .orElseThrow();
    }
}
