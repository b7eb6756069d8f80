package dev.checkstand.payment.domain;

import static java.util.Objects.requireNonNull;

import dev.checkstand.payment.domain.Account.Shop;
import dev.checkstand.payment.domain.Entry.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;

/** Books what has changed in a card's totals. An operator's verdict moves no money, so it books nothing. */
final class CardEntries {
    private record Flow(Kind forward, Kind back, Shop debit, Shop credit, ToLongFunction<Payment> total) {}

    private static final List<Flow> FLOWS = List.of(
            new Flow(Kind.CHARGE, Kind.REFUND, Shop.PROVIDER, Shop.SALES, CardEntries::charged),
            new Flow(
                    Kind.REFUND,
                    Kind.REFUND_RETURNED,
                    Shop.SALES,
                    Shop.PROVIDER,
                    of(card -> card.refunds().succeeded())),
            new Flow(
                    Kind.REFUND,
                    Kind.REFUND_RETURNED,
                    Shop.SALES,
                    Shop.BY_HAND,
                    of(card -> card.refunds().byHand())),
            new Flow(
                    Kind.CHARGEBACK,
                    Kind.CHARGEBACK_RETURNED,
                    Shop.DISPUTES,
                    Shop.PROVIDER,
                    of(card -> card.evidence().disputed() + card.evidence().lost())));

    private CardEntries() {}

    static List<Entry> between(Payment before, Payment after) {
        List<Entry> entries = new ArrayList<>();
        for (Flow flow : FLOWS) {
            long change = flow.total().applyAsLong(after) - flow.total().applyAsLong(before);
            if (change > 0) {
                entries.add(Entry.of(after, flow.forward(), change, flow.debit(), flow.credit()));
            } else if (change < 0) {
                entries.add(Entry.of(after, flow.back(), -change, flow.credit(), flow.debit()));
            }
        }
        return entries;
    }

    private static long charged(Payment payment) {
        boolean charged = payment.card() != null && payment.card().evidence().is(Charge.Phase.SUCCEEDED);
        return charged ? requireNonNull(payment.terms()).total() : 0;
    }

    private static ToLongFunction<Payment> of(ToLongFunction<Card> total) {
        return payment -> payment.card() == null ? 0 : total.applyAsLong(payment.card());
    }
}
