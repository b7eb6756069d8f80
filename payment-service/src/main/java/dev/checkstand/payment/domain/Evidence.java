package dev.checkstand.payment.domain;

import dev.checkstand.events.PaymentState;
import dev.checkstand.events.Tender;
import dev.checkstand.payment.domain.Charge.Phase;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the provider has said of the charge.
 *
 * @param refusal the code of a decline; such a charge can still be paid until it is cancelled
 * @param doubtSince since when money may have moved without the provider saying so
 * @param stale whether a restored database has yet to ask the provider what it missed
 * @param stirredAt when anything last happened; the longer ago, the more rarely the provider is asked
 */
public record Evidence(
        @Nullable String reference,
        @Nullable Phase phase,
        @Nullable String refusal,
        @Nullable String sealedSecret,
        long disputed,
        long lost,
        @Nullable Instant doubtSince,
        boolean stale,
        Instant stirredAt) {

    static Evidence none(Instant now) {
        return new Evidence(null, null, null, null, 0, 0, null, false, now);
    }

    boolean is(Phase expected) {
        return phase == expected;
    }

    boolean isFinal() {
        return is(Phase.SUCCEEDED) || is(Phase.CANCELLED);
    }

    boolean hasFailed() {
        return !is(Phase.SUCCEEDED) && (refusal != null || is(Phase.CANCELLED));
    }

    /** A customer who pays in the browser may try another card, so only a given method's decline is a refusal. */
    Evidence seeing(Charge charge, Tender tender, Instant now) {
        Phase seen = phase != null && isFinal() ? phase : charge.phase();
        boolean declined = refusal == null && seen == Phase.NEEDS_METHOD && tender.method() != null;
        boolean news = seen != phase || charge.disputed() != disputed || charge.lost() != lost;
        Instant doubt = switch (seen) {
            case UNCONFIRMED -> doubtSince;
            case PROCESSING -> Objects.requireNonNullElse(doubtSince, now);
            case NEEDS_METHOD, NEEDS_ACTION, SUCCEEDED, CANCELLED -> null;
        };
        // Sealing gives other bytes each time, which must not pass for a change.
        String secret = sealedSecret != null ? sealedSecret : charge.sealedSecret();
        return new Evidence(
                charge.reference(),
                seen,
                declined ? Objects.requireNonNullElse(charge.declineCode(), "card_declined") : refusal,
                seen == Phase.SUCCEEDED || seen == Phase.CANCELLED ? null : secret,
                charge.disputed(),
                charge.lost(),
                doubt,
                false,
                news ? now : stirredAt);
    }

    Evidence refused(String code, Instant now) {
        return new Evidence(reference, phase, code, sealedSecret, disputed, lost, null, stale, now);
    }

    Evidence confirming(Instant now) {
        return doubtSince != null
                ? this
                : new Evidence(reference, phase, refusal, sealedSecret, disputed, lost, now, stale, now);
    }

    /** Takes over the charge that the order has heard of. If it has heard of none, none may be opened now. */
    Evidence adopting(PaymentState heard, Instant now) {
        if (heard.reference() == null) {
            return refused(Objects.requireNonNullElse(heard.declineCode(), "canceled"), now);
        }
        Phase known = heard.reference().equals(reference) ? phase : null;
        String code = refusal != null ? refusal : heard.declineCode();
        return new Evidence(heard.reference(), known, code, heard.sealedSecret(), disputed, lost, now, true, now);
    }

    /** An operator has spoken, which must be told even if a restored database has had no answer yet. */
    Evidence overruled(Instant now) {
        return new Evidence(reference, phase, refusal, sealedSecret, disputed, lost, doubtSince, false, now);
    }

    Evidence stirred(Instant now) {
        return new Evidence(reference, phase, refusal, sealedSecret, disputed, lost, doubtSince, stale, now);
    }
}
