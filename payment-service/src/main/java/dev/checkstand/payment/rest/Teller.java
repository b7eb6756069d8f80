package dev.checkstand.payment.rest;

import dev.checkstand.events.Money;
import dev.checkstand.kit.db.GroupCommit;
import dev.checkstand.kit.db.Transactions;
import dev.checkstand.kit.idempotency.Idempotency;
import dev.checkstand.kit.idempotency.Keyed;
import dev.checkstand.kit.problem.Outcome;
import dev.checkstand.kit.problem.Problem;
import dev.checkstand.payment.domain.Books;
import dev.checkstand.payment.domain.Entry;
import dev.checkstand.payment.store.Ledger;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Currency;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.CompletionStage;

/** Posts people's deposits, withdrawals and transfers, once each. Concurrent ones share a commit. */
@Singleton
public class Teller {
    /** It is stored for as long as its idempotency key, so it names no customer. */
    public record Receipt(UUID id, Entry.Kind kind, Currency currency, long amount) {}

    private final Ledger ledger;
    private final GroupCommit<Keyed<Entry>, Outcome<Receipt>> commits;

    Teller(Ledger ledger, Idempotency idempotency, Transactions transactions) {
        this.ledger = ledger;
        commits = new GroupCommit<>(
                "teller", transactions, requests -> idempotency.once(requests, Receipt.class, this::postAll));
    }

    CompletionStage<Receipt> post(Keyed<Entry> request) {
        return commits.submit(request, 0).thenApply(Outcome::orRaise);
    }

    @PreDestroy
    void close() {
        commits.close();
    }

    private List<Outcome<Receipt>> postAll(List<Entry> entries) {
        Ledger.Open open = ledger.lock(Entry.wallets(entries));
        List<Outcome<Entry>> outcomes = new ArrayList<>();
        for (Entry entry : entries) {
            Optional<Books.Obstacle> obstacle = open.books().obstacleTo(entry);
            if (obstacle.isEmpty()) {
                open.books().post(entry);
            }
            outcomes.add(obstacle.isEmpty() ? Outcome.done(entry) : Outcome.refused(problem(obstacle.get())));
        }
        Queue<UUID> ids = new ArrayDeque<>(ledger.save(open));
        return outcomes.stream()
                .map(outcome -> outcome.map(entry -> new Receipt(
                        ids.remove(),
                        entry.kind(),
                        entry.money().currency(),
                        entry.money().amount())))
                .toList();
    }

    private static Problem problem(Books.Obstacle obstacle) {
        String detail = switch (obstacle) {
            case INSUFFICIENT_FUNDS -> "The wallet holds less than this amount";
            case BALANCE_TOO_LARGE -> "A balance may be at most " + Money.MAX;
        };
        return Problem.conflict(obstacle.name(), detail).about("amount");
    }
}
