package dev.checkstand.kit.admin;

import dev.checkstand.kit.db.Failures;
import dev.checkstand.kit.db.Transactions;
import dev.checkstand.kit.deadletter.DeadLetter;
import dev.checkstand.kit.deadletter.DeadLetters;
import dev.checkstand.kit.event.Envelope;
import dev.checkstand.kit.inbox.Inbox;
import dev.checkstand.kit.outbox.Outbox;
import jakarta.inject.Singleton;
import java.util.List;

/** Sends a dead letter on its way again, in the transaction that marks it replayed. */
@Singleton
public class Replays {
    private final DeadLetters deadLetters;
    private final Inbox inbox;
    private final Outbox outbox;
    private final Transactions transactions;

    Replays(DeadLetters deadLetters, Inbox inbox, Outbox outbox, Transactions transactions) {
        this.deadLetters = deadLetters;
        this.inbox = inbox;
        this.outbox = outbox;
        this.transactions = transactions;
    }

    /** Returns the letter as it stands afterwards: still waiting, with the new cause, if it failed again. */
    public DeadLetter replay(DeadLetter letter, String operator) {
        try {
            transactions.run(() -> {
                if (deadLetters.resolve(letter.id(), DeadLetter.Status.REPLAYED, operator, null)) {
                    switch (letter.direction()) {
                        case INCOMING -> inbox.redeliver(deadLetters.recordOf(letter));
                        case OUTGOING -> outbox.append(List.of(Envelope.of(deadLetters.recordOf(letter))));
                    }
                }
            });
        } catch (RuntimeException e) {
            if (Failures.isOutage(e)) {
                throw e;
            }
            deadLetters.failedAgain(letter.id(), e);
        }
        return deadLetters.find(letter.id()).orElseThrow();
    }
}
