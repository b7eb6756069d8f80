package dev.checkstand.e2e.faults;

import static dev.checkstand.client.Service.INVENTORY;
import static dev.checkstand.client.Service.ORDERS;
import static dev.checkstand.e2e.harness.Problems.expectProblem;
import static org.assertj.core.api.Assertions.assertThat;

import dev.checkstand.client.Reply;
import dev.checkstand.client.Request;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** More orders than the shop can settle. Inventory is frozen for it, so that this is so on a machine of any speed. */
final class Overload {
    private static final int CALLERS = 32;
    private static final int MORE_THAN_STRAGGLERS = 25;

    private final Rig rig;
    private final AtomicInteger accepted = new AtomicInteger();
    private final AtomicInteger offered = new AtomicInteger();

    Overload(Rig rig) {
        this.rig = rig;
    }

    /** The orders are made old, which spares the test the wait. They stay far too few to be shed for their number. */
    void expectSheddingByAge() {
        rig.awaitQuiet();
        Target.whileFrozen(rig.target(INVENTORY).replicas(), () -> {
            IntStream.range(0, MORE_THAN_STRAGGLERS).forEach(this::offer);
            assertThat(accepted).hasValue(MORE_THAN_STRAGGLERS);
            Waits.until("intake is shut", () -> {
                rig.target(ORDERS)
                        .database()
                        .run(
                                "UPDATE progress SET waiting_since = now() - interval '2 minutes' WHERE status = 'PENDING'");
                return !offer(0);
            });
            assertThat(accepted).hasValueLessThan(rig.dose().maxPending());
        });
        rig.awaitQuiet();
    }

    /** A service's heap is 256 MB at most, and it exits when that is full. So the same pids show that nothing piled up. */
    void expectSheddingByNumber() {
        var pids = rig.stack().file().pids();
        for (int flood = 0; flood < (rig.dose().soak() ? 2 : 1); flood++) {
            accepted.set(0);
            offered.set(0);
            Target.whileFrozen(
                    rig.target(INVENTORY).replicas(),
                    () -> Waits.together(
                            Stream.<Runnable>generate(() -> this::flood).limit(CALLERS)));
            rig.logbook().note("overload: %s of %s orders accepted".formatted(accepted, offered));
            rig.awaitQuiet();
        }
        assertThat(rig.stack().file().pids()).isEqualTo(pids);
    }

    private void flood() {
        int limit = rig.dose().maxPending();
        while (offered.get() < 10 * limit || offered.get() < 2 * accepted.get()) {
            assertThat(accepted)
                    .as("orders accepted, with a limit of %d", limit)
                    .hasValueLessThan(limit + 20_000);
            offer(offered.getAndIncrement());
        }
    }

    private boolean offer(int number) {
        Sale sale = Sale.ofOne(Books.PLENTY.get(number % Books.PLENTY.size()));
        Request request = sale.placement();
        Reply reply = rig.shop().sendTo(number, request);
        if (reply.body().contains("OVERLOADED")) {
            expectProblem(reply, 503);
            assertThat(reply.header("Retry-After")).matches("\\d+");
            return false;
        }
        rig.books().accepted(sale, reply);
        accepted.incrementAndGet();
        return true;
    }
}
