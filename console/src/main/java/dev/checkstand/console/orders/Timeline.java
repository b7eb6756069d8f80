package dev.checkstand.console.orders;

import static java.util.stream.Collectors.joining;

import dev.checkstand.console.payments.Payment;
import dev.checkstand.console.show.Figures;
import dev.checkstand.console.show.Words;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lays an order's history out as steps in three lanes, each with the step that caused it. */
public final class Timeline {
    private static final String ORDER = "order";
    private static final String RETRY = "Retry";
    private static final String RESTATED = "OrderRestated";
    private static final Set<String> COMPENSATIONS = Set.of("StockReleased", "PaymentRefunded", "PaymentVoided");
    private static final Set<String> CALLING_OFF = Set.of("OrderRejected", "OrderCancelled");

    /**
     * @param from the lane of its cause, if that is another
     * @param millis since the order was placed
     * @param role "Retry" or "Compensation", if it is one
     * @param times how many alike came in a row
     */
    public record Step(
            Happening happening,
            @Nullable String from,
            double millis,
            @Nullable String role,
            int times,
            String remark) {

        public String title() {
            if (happening.attempt() != null) {
                return happening.attempt().purpose();
            }
            String detail = happening.detail();
            return switch (happening.event()) {
                case RESTATED -> "Asked again";
                case "OrderAmended" -> detail == null ? "Order amended" : Words.words(detail) + " recorded";
                default -> Words.words(happening.event());
            };
        }

        public String tone() {
            if (happening.attempt() != null) {
                return happening.attempt().isUnclear() ? "warn" : "";
            }
            return switch (happening.event()) {
                case "OrderConfirmed" -> "good";
                case "OrderRejected", "StockRejected", "PaymentDeclined" -> "bad";
                case "OrderSuspended", "PaymentUnresolved" -> "warn";
                default -> "";
            };
        }

        private Step repeated() {
            return new Step(happening, from, millis, role, times + 1, remark);
        }
    }

    private final List<Step> steps = new ArrayList<>();
    private final Instant start;
    private @Nullable Happening request;
    private @Nullable Happening answer;
    private @Nullable Happening lastOfPayment;
    private Payment.@Nullable Attempt lastAttempt;
    private boolean calledOff;

    private Timeline(Instant start) {
        this.start = start;
    }

    /** The history is in order of time. */
    static List<Step> of(List<Happening> history) {
        if (history.isEmpty()) {
            return List.of();
        }
        var timeline = new Timeline(history.get(0).at());
        history.forEach(timeline::add);
        return timeline.steps;
    }

    private void add(Happening next) {
        Step last = steps.isEmpty() ? null : steps.get(steps.size() - 1);
        if (last != null && RETRY.equals(last.role()) && isAlike(last.happening(), next)) {
            steps.set(steps.size() - 1, last.repeated());
            return;
        }
        Happening cause = causeOf(next);
        String from = cause == null || cause.service().equals(next.service()) ? null : cause.service();
        steps.add(new Step(next, from, millisBetween(start, next.at()), roleOf(next), 1, remark(next, cause)));

        calledOff |= CALLING_OFF.contains(next.event());
        if (next.service().equals("payment")) {
            lastOfPayment = next;
        }
        if (next.attempt() != null) {
            lastAttempt = next.attempt();
        } else if (!next.service().equals(ORDER)) {
            answer = next;
        } else if (!Set.of(RESTATED, "OrderConfirmed", "OrderSuspended").contains(next.event())) {
            request = next;
            lastOfPayment = null;
        }
    }

    /** Payment starts on inventory's answer, participants otherwise on the order's word, and the order on theirs. */
    private @Nullable Happening causeOf(Happening next) {
        if (next.service().equals(ORDER)) {
            boolean unprompted =
                    next.actor() != null || next.event().equals(RESTATED) || "EXPIRED".equals(next.detail());
            return unprompted ? null : answer;
        }
        if (!next.service().equals("payment")) {
            return request;
        }
        if (lastOfPayment != null || next.actor() != null) {
            return null;
        }
        return request != null && request.event().equals("OrderPlaced") ? answer : request;
    }

    private @Nullable String roleOf(Happening next) {
        if (next.event().equals(RESTATED)
                || (next.attempt() != null && lastAttempt != null && lastAttempt.isUnclear())) {
            return RETRY;
        }
        return calledOff && COMPENSATIONS.contains(next.event()) ? "Compensation" : null;
    }

    private static String remark(Happening next, @Nullable Happening cause) {
        String detail = next.detail();
        boolean saysMore = detail != null
                && !next.event().equals("OrderAmended")
                && !Set.of("PAID", "VOIDED", "DECLINED", "ACTION_REQUIRED").contains(detail);
        return Stream.of(
                        next.attempt() == null ? null : next.attempt().outcome(),
                        detail != null && saysMore ? Words.words(detail) : null,
                        next.actor() == null ? null : "by " + next.actor(),
                        cause == null
                                ? null
                                : ("after " + Figures.asTime(millisBetween(cause.at(), next.at())))
                                        .replace(' ', '\u00a0'))
                .filter(Objects::nonNull)
                .collect(joining(" · "));
    }

    private static boolean isAlike(Happening one, Happening other) {
        return one.event().equals(other.event())
                && remark(one, null).equals(remark(other, null))
                && (one.attempt() == null
                        || other.attempt() == null
                        || one.attempt().kind().equals(other.attempt().kind()));
    }

    private static double millisBetween(Instant earlier, Instant later) {
        Duration time = Duration.between(earlier, later);
        return time.toSeconds() * 1e3 + time.toNanosPart() / 1e6;
    }
}
