package dev.checkstand.payment.domain;

import dev.checkstand.payment.domain.Charge.Phase;
import dev.checkstand.payment.domain.Charge.Refund;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A provider in memory, with Stripe's rules: a key replays its first answer, and no more than the charge goes back. */
final class PaperProvider implements CardProvider {
    enum Fault {
        NONE,
        NEVER_ARRIVES,
        REPLY_LOST,
        ERROR_AFTER,
        ERROR_BEFORE
    }

    private static final Reply TIMEOUT = new Reply.Silent("no answer", false);
    private static final Reply ERROR = new Reply.Silent("HTTP 500", true);

    private final Map<String, Reply> answers = new HashMap<>();
    private final Phase onConfirm;
    final List<Refund> refunds = new ArrayList<>();
    final List<Call.Kind> calls = new ArrayList<>();
    Phase phase = Phase.UNCONFIRMED;
    Fault fault = Fault.NONE;
    long disputed;
    long lost;

    PaperProvider(Phase onConfirm) {
        this.onConfirm = onConfirm;
    }

    @Override
    public Reply perform(Call call) {
        calls.add(call.kind());
        if (fault == Fault.NEVER_ARRIVES) {
            return TIMEOUT;
        }
        Reply reply = call.key() == null ? answer(call) : answers.computeIfAbsent(call.key(), key -> answer(call));
        return fault == Fault.REPLY_LOST ? TIMEOUT : reply;
    }

    void customerPays() {
        if (phase == Phase.NEEDS_ACTION || phase == Phase.PROCESSING) {
            phase = Phase.SUCCEEDED;
        }
    }

    long refunded() {
        return refunds.stream().mapToLong(Refund::amount).sum();
    }

    private Reply answer(Call call) {
        Reply reply = fault == Fault.ERROR_BEFORE ? ERROR : act(call);
        return fault == Fault.ERROR_AFTER ? ERROR : reply;
    }

    private Reply act(Call call) {
        switch (call.kind()) {
            case CONFIRM -> phase = phase == Phase.UNCONFIRMED ? onConfirm : phase;
            case CANCEL -> phase = phase == Phase.SUCCEEDED || phase == Phase.PROCESSING ? phase : Phase.CANCELLED;
            case REFUND -> {
                if (phase != Phase.SUCCEEDED || refunded() + call.money().amount() > Till.TOTAL) {
                    return new Reply.Refused("amount_too_large");
                }
                refunds.add(new Refund(
                        "re_" + refunds.size(), call.refund(), call.money().amount(), Refund.Status.SUCCEEDED, null));
                return new Reply.Refunding(refunds.get(refunds.size() - 1));
            }
            case OPEN, LOOK -> {}
        }
        return new Reply.Seen(new Charge("pi_1", phase, null, null, List.copyOf(refunds), disputed, lost));
    }
}
