package dev.checkstand.payment.domain;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** When a card payment next has its turn with the provider. No webhook is needed for any outcome to be learnt. */
public record Turn(Duration after, Purpose purpose) {
    /** In the order in which they are served. */
    public enum Purpose {
        /** Cancelling or refunding. */
        UNDO,
        /** Charging, or finding out how that went. */
        SETTLE,
        /** Looking out for a dispute, a refund on the provider's side or one that fails late. */
        WATCH
    }

    private static final Duration EAGER_FOR = Duration.ofHours(1);
    private static final Duration WATCHED_FOR = Duration.ofDays(180);

    /** Empty once nothing more can happen. The gaps grow with the time for which nothing has. */
    public static Optional<Turn> next(Payment payment, Instant now) {
        Card card = payment.card();
        if (card == null) {
            return Optional.empty();
        }
        Evidence evidence = card.evidence();
        Duration quiet = Duration.between(evidence.stirredAt(), now);
        Optional<Call.Kind> needed = CardCalls.needed(payment, now);
        boolean underWay = (evidence.reference() != null && !evidence.isFinal())
                || evidence.disputed() > 0
                || card.refunds().sum(refund -> refund.status() == Charge.Refund.Status.PENDING) > 0;
        if (needed.isPresent() || underWay) {
            Duration gap = quiet.compareTo(EAGER_FOR) < 0
                    ? within(quiet.dividedBy(4), Duration.ofSeconds(1), Duration.ofSeconds(25))
                    : within(quiet.dividedBy(20), Duration.ofMinutes(1), Duration.ofHours(1));
            boolean undo = needed.filter(kind -> kind == Call.Kind.CANCEL || kind == Call.Kind.REFUND)
                    .isPresent();
            return Optional.of(new Turn(gap, undo ? Purpose.UNDO : Purpose.SETTLE));
        }
        if (evidence.is(Charge.Phase.SUCCEEDED) && quiet.compareTo(WATCHED_FOR) < 0) {
            Duration gap = within(quiet.multipliedBy(3), Duration.ofSeconds(30), Duration.ofDays(30));
            return Optional.of(new Turn(gap, Purpose.WATCH));
        }
        return Optional.empty();
    }

    private static Duration within(Duration gap, Duration least, Duration most) {
        return Collections.min(List.of(Collections.max(List.of(gap, least)), most));
    }
}
