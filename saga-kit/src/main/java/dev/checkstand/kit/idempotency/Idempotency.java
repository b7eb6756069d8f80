package dev.checkstand.kit.idempotency;

import static java.util.Objects.requireNonNull;

import dev.checkstand.kit.db.Columns;
import dev.checkstand.kit.db.Sql;
import dev.checkstand.kit.db.Transactions;
import dev.checkstand.kit.json.Json;
import dev.checkstand.kit.problem.Outcome;
import dev.checkstand.kit.problem.Problem;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Does each keyed request once. The answer is stored in the work's own transaction, a refusal too: a delayed copy of a
 * request must not succeed after its caller was told no. Only a 5xx leaves the key unused.
 */
@Singleton
public class Idempotency {
    private static final String STORE = """
            INSERT INTO saga_kit.idempotency_keys
            SELECT * FROM %s AS use (key) ORDER BY key COLLATE "C"
            """.formatted(Columns.rows("text, uuid, boolean, text"));

    private record Use(String key, UUID fingerprint, boolean refused, String answer) {}

    private final Sql sql;
    private final Transactions transactions;

    Idempotency(Sql sql, Transactions transactions) {
        this.sql = sql;
        this.transactions = transactions;
    }

    public <R, T> Outcome<T> once(Keyed<R> request, Class<T> answer, Function<R, Outcome<T>> work) {
        return once(List.of(request), answer, fresh -> List.of(work.apply(fresh.get(0))))
                .get(0);
    }

    /** Gives the requests whose keys are new to the work, which answers each in order. Returns all the answers. */
    public <R, T> List<Outcome<T>> once(
            List<Keyed<R>> requests, Class<T> answer, Function<List<R>, List<Outcome<T>>> work) {
        return transactions.call(() -> {
            Map<String, UUID> fingerprints = new HashMap<>();
            Map<String, Supplier<Outcome<T>>> outcomes = new HashMap<>();
            for (Use use : earlierUses(requests)) {
                fingerprints.put(use.key(), use.fingerprint());
                // Read only once the fingerprint matches: another call's answer has another shape.
                outcomes.put(use.key(), () -> outcomeOf(use, answer));
            }
            List<Keyed<R>> fresh = requests.stream()
                    .filter(request -> fingerprints.putIfAbsent(request.key(), request.fingerprint()) == null)
                    .toList();
            if (!fresh.isEmpty()) {
                List<Outcome<T>> answers =
                        work.apply(fresh.stream().map(Keyed::request).toList());
                List<Use> uses = new ArrayList<>(fresh.size());
                for (int i = 0; i < fresh.size(); i++) {
                    Outcome<T> outcome = answers.get(i);
                    outcomes.put(fresh.get(i).key(), () -> outcome);
                    addUse(fresh.get(i), outcome, uses);
                }
                store(uses);
            }
            return requests.stream()
                    .map(request -> request.fingerprint().equals(fingerprints.get(request.key()))
                            ? requireNonNull(outcomes.get(request.key())).get()
                            : Outcome.<T>refused(reused()))
                    .toList();
        });
    }

    private List<Use> earlierUses(List<? extends Keyed<?>> requests) {
        return sql.query(
                "SELECT key, fingerprint, refused, answer FROM saga_kit.idempotency_keys WHERE key = ANY(?::text[])",
                row -> new Use(row.text(), row.uuid(), row.bool(), row.text()),
                Columns.of(requests).text(Keyed::key).arrays());
    }

    /** Where two replicas race for a key, the loser's insert fails, and its rerun finds the winner's answer. */
    private void store(List<Use> uses) {
        sql.updateAll(
                STORE,
                Columns.of(uses)
                        .text(Use::key)
                        .id(Use::fingerprint)
                        .text(Use::refused)
                        .text(Use::answer));
    }

    private static void addUse(Keyed<?> request, Outcome<?> outcome, List<Use> uses) {
        if (!(outcome instanceof Outcome.Refused<?> refused)) {
            uses.add(new Use(request.key(), request.fingerprint(), false, Json.write(outcome.orRaise())));
        } else if (refused.problem().status() < 500) {
            uses.add(new Use(request.key(), request.fingerprint(), true, Json.write(refused.problem())));
        }
    }

    private static <T> Outcome<T> outcomeOf(Use use, Class<T> answer) {
        return use.refused()
                ? Outcome.refused(Json.read(use.answer(), Problem.class))
                : Outcome.done(Json.read(use.answer(), answer));
    }

    private static Problem reused() {
        return Problem.of(422, "IDEMPOTENCY_KEY_REUSED", "This " + Keyed.HEADER + " was used for a different request")
                .about(Keyed.HEADER);
    }
}
