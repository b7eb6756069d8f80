package dev.checkstand.kit.idempotency;

import static org.assertj.core.api.Assertions.assertThat;

import dev.checkstand.kit.problem.Outcome;
import dev.checkstand.kit.problem.Problem;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import org.junit.jupiter.api.Test;

@QuarkusTest
class IdempotencyTest {
    private final String key = UUID.randomUUID().toString();

    @Inject
    Idempotency idempotency;

    @Test
    void copiesInOneBatchAreDoneOnceAndOtherContentIsRefused() {
        List<Outcome<String>> outcomes = idempotency.once(
                List.of(request(key, "tea"), request('"' + key + '"', "tea"), request(key, "coffee")),
                String.class,
                fresh -> {
                    assertThat(fresh).containsExactly("tea");
                    return List.of(Outcome.done("poured"));
                });

        assertThat(outcomes.subList(0, 2)).containsOnly(Outcome.done("poured"));
        assertThat(((Outcome.Refused<String>) outcomes.get(2)).problem().status())
                .isEqualTo(422);
    }

    @Test
    void ofTwoWhoBothFindTheKeyUnusedOneAnswerStands() {
        var bothAtWork = new Phaser(2);
        var rival = CompletableFuture.supplyAsync(() -> racing(bothAtWork, "theirs"), work -> new Thread(work).start());

        assertThat(racing(bothAtWork, "ours")).isEqualTo(rival.join());
    }

    @Test
    void aRefusalStandsButAServerErrorLeavesTheKeyUnused() {
        Outcome<String> busy = Outcome.refused(Problem.of(503, "BUSY", "Later"));
        Outcome<String> no = Outcome.refused(Problem.conflict("NO_TEA", "There is none"));

        assertThat(answering(busy)).isEqualTo(busy);
        assertThat(answering(no)).isEqualTo(no);
        assertThat(answering(Outcome.done("poured"))).isEqualTo(no);
    }

    private Outcome<String> racing(Phaser bothAtWork, String answer) {
        return idempotency.once(request(key, "tea"), String.class, tea -> {
            bothAtWork.arriveAndAwaitAdvance();
            return Outcome.done(answer);
        });
    }

    private Outcome<String> answering(Outcome<String> answer) {
        return idempotency.once(request(key, "tea"), String.class, tea -> answer);
    }

    private static Keyed<String> request(String header, String drink) {
        return Keyed.of(header, "pour", drink, drink);
    }
}
