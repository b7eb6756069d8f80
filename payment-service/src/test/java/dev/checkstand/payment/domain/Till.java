package dev.checkstand.payment.domain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.checkstand.events.CustomerId;
import dev.checkstand.events.OrderId;
import dev.checkstand.events.OrderState;
import dev.checkstand.events.OrderStatus;
import dev.checkstand.events.PaymentEvent;
import dev.checkstand.events.PaymentState;
import dev.checkstand.events.Provider;
import dev.checkstand.events.Tender;
import dev.checkstand.kit.json.Json;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Currency;
import java.util.List;
import java.util.Objects;
import java.util.UUID;

/** One order's payment, fed by hand. It checks on every input that revisions rise with each change, and only then. */
final class Till {
    static final long TOTAL = 1_000;
    static final Instant START = Instant.parse("2027-01-01T00:00:00Z");
    static final Duration REVIEW_AFTER = Duration.ofMinutes(2);
    static final Signature SIGNED = new Signature("ops", START, null);
    static final Tender CARD = new Tender(Provider.STRIPE, "pm_card_visa", null, null, null);

    private static final OrderId ORDER = new OrderId(new UUID(1, 1));
    private static final Account.Wallet WALLET = new Account.Wallet(new CustomerId("ada"), Currency.getInstance("GBP"));

    private final Tender tender;
    private final Books books;
    final List<PaymentEvent> events = new ArrayList<>();
    Payment payment = Payment.unseen(ORDER);
    Instant now = START;

    Till(Tender tender, long funds) {
        this.tender = tender;
        books = new Books(List.of(new Balance(WALLET, funds, 1)));
    }

    Input order(int version, OrderStatus status, long owed) {
        return new Input.OrderSeen(state(version, status, owed, null), false);
    }

    Input restated(int version, OrderStatus status, long owed, PaymentState heard) {
        return new Input.OrderSeen(state(version, status, owed, heard), true);
    }

    Till placedAndHeld() {
        feed(order(1, OrderStatus.PENDING, TOTAL));
        feed(new Input.StockHeld());
        return this;
    }

    Decision feed(Input input) {
        PaymentState before = payment.told();
        Decision decision =
                PaymentSaga.decide(payment, input, new PaymentSaga.World(now, REVIEW_AFTER, books::available));
        payment = decision.payment();
        if (decision.call() != null) {
            assertThat(Json.read(Json.write(payment.card()), Card.class)).isEqualTo(payment.card());
        }
        decision.entries().forEach(books::post);
        events.addAll(decision.events());
        if (!Objects.equals(before, payment.told())) {
            assertThat(payment.told().revision()).isGreaterThan(before == null ? 0 : before.revision());
            assertThat(decision.events()).containsExactly(PaymentEvent.of(payment.told()));
        }
        assertThat(balance()).isNotNegative();
        return decision;
    }

    void turn(CardProvider provider) {
        for (Call call = feed(new Input.Due()).call(); call != null; ) {
            call = feed(new Input.Answered(call, provider.perform(call))).call();
        }
    }

    long balance() {
        return books.available(WALLET);
    }

    long booked(Entry.Kind kind) {
        return books.entries().stream()
                .filter(entry -> entry.kind() == kind)
                .mapToLong(entry -> entry.money().amount())
                .sum();
    }

    private OrderState state(int version, OrderStatus status, long owed, PaymentState heard) {
        Instant deadline = START.plusSeconds(1_000);
        return new OrderState(
                ORDER,
                version,
                status,
                null,
                WALLET.customerId(),
                WALLET.currency(),
                TOTAL,
                owed,
                tender,
                START,
                deadline,
                List.of(),
                heard);
    }
}
