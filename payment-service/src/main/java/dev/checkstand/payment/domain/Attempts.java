package dev.checkstand.payment.domain;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The calls made to the provider: the latest hundred, and of the mere looks only the last.
 *
 * @param spentKeys how many idempotency keys for opening and confirming the provider has answered with a 500
 */
public record Attempts(List<Attempt> log, int spentKeys) {
    static final Attempts NONE = new Attempts(List.of(), 0);

    private static final int KEPT = 100;

    /** {@code result} is absent while the call is under way, or if its replica died. */
    public record Attempt(
            int number,
            Call.Kind kind,
            @Nullable String key,
            Instant at,
            @Nullable String result) {}

    int nextNumber() {
        return log.isEmpty() ? 1 : last().number() + 1;
    }

    boolean awaits(Call call) {
        return !log.isEmpty() && last().number() == call.number() && last().result() == null;
    }

    boolean isConfirming() {
        return !log.isEmpty() && last().kind() == Call.Kind.CONFIRM && last().result() == null;
    }

    Attempts making(Call call, Instant now) {
        List<Attempt> kept = new ArrayList<>(log);
        kept.removeIf(attempt -> attempt.kind() == Call.Kind.LOOK && call.kind() == Call.Kind.LOOK);
        kept.add(new Attempt(call.number(), call.kind(), call.key(), now, null));
        return new Attempts(List.copyOf(kept.subList(Math.max(0, kept.size() - KEPT), kept.size())), spentKeys);
    }

    /** A charge can succeed only once, so a new key for it is always safe. For a refund it is not. */
    Attempts hearing(Reply reply) {
        Attempt call = last();
        List<Attempt> heard = new ArrayList<>(log.subList(0, log.size() - 1));
        heard.add(new Attempt(call.number(), call.kind(), call.key(), call.at(), reply.summary()));
        boolean spent = reply instanceof Reply.Silent silent
                && silent.keySpent()
                && (call.kind() == Call.Kind.OPEN || call.kind() == Call.Kind.CONFIRM);
        return new Attempts(List.copyOf(heard), spent ? spentKeys + 1 : spentKeys);
    }

    private Attempt last() {
        return log.get(log.size() - 1);
    }
}
