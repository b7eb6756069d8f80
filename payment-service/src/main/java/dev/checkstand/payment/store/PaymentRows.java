package dev.checkstand.payment.store;

import dev.checkstand.events.CustomerId;
import dev.checkstand.events.OrderId;
import dev.checkstand.events.PaymentState;
import dev.checkstand.events.PaymentState.Standing;
import dev.checkstand.kit.db.Columns;
import dev.checkstand.kit.db.Row;
import dev.checkstand.kit.json.Json;
import dev.checkstand.payment.domain.Card;
import dev.checkstand.payment.domain.Concern;
import dev.checkstand.payment.domain.Payment;
import dev.checkstand.payment.domain.Terms;
import java.sql.SQLException;
import java.util.Currency;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns payments into rows and back, in the order of {@link Payments}' columns. */
final class PaymentRows {
    /**
     * A card's state has parts for which a wallet's row keeps no column. {@link Erasures} and {@link AuditOfPayments}
     * reach into this JSON by path.
     */
    record CardColumn(Card card, @Nullable PaymentState told) {}

    private PaymentRows() {}

    static Payment read(Row row) throws SQLException {
        OrderId id = new OrderId(row.uuid());
        Terms terms = terms(row);
        boolean reserved = row.bool();
        int revision = row.int32();
        Standing standing = row.textOrNull(Standing::valueOf);
        long paid = row.int64();
        long refunded = row.int64();
        long outside = row.int64();
        CardColumn column = row.textOrNull(json -> Json.read(json, CardColumn.class));
        if (column != null) {
            return new Payment(id, terms, reserved, column.told(), column.card());
        }
        PaymentState told = standing == null
                ? null
                : new PaymentState(id, revision, standing, paid, refunded, outside, null, null, null);
        return new Payment(id, terms, reserved, told, null);
    }

    private static @Nullable Terms terms(Row row) throws SQLException {
        int version = row.int32();
        CustomerId customer = row.textOrNull(CustomerId::new);
        Currency currency = row.textOrNull(Currency::getInstance);
        long total = row.int64();
        long owed = row.int64();
        boolean calledOff = row.bool();
        return currency == null ? null : new Terms(version, customer, currency, total, owed, calledOff);
    }

    static Columns<Payment> columns(List<Payment> payments) {
        return Columns.of(payments)
                .id(payment -> payment.orderId().value())
                .number(payment -> orZero(payment.terms(), Terms::version))
                .text(payment ->
                        payment.terms() == null ? null : payment.terms().customerId())
                .text(payment ->
                        payment.terms() == null ? null : payment.terms().currency())
                .number(payment -> orZero(payment.terms(), Terms::total))
                .number(payment -> orZero(payment.terms(), Terms::owed))
                .text(payment -> payment.terms() != null && payment.terms().calledOff())
                .text(Payment::reserved)
                .number(payment -> orZero(payment.told(), PaymentState::revision))
                .text(payment -> payment.told() == null ? null : payment.told().standing())
                .number(payment -> orZero(payment.told(), PaymentState::paid))
                .number(payment -> orZero(payment.told(), PaymentState::refunded))
                .number(payment -> orZero(payment.told(), PaymentState::refundedOutside))
                .text(payment ->
                        payment.card() == null ? null : Json.write(new CardColumn(payment.card(), payment.told())))
                .text(payment -> payment.card() == null
                        ? null
                        : payment.card().evidence().reference())
                .text(PaymentRows::concerns);
    }

    private static @Nullable String concerns(Payment payment) {
        List<Concern> concerns = Concern.of(payment);
        return concerns.isEmpty() ? null : concerns.stream().map(Concern::name).collect(Collectors.joining(","));
    }

    private static <T> long orZero(@Nullable T part, ToLongFunction<T> figure) {
        return part == null ? 0 : figure.applyAsLong(part);
    }
}
