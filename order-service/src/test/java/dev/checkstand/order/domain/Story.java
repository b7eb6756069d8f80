package dev.checkstand.order.domain;

import dev.checkstand.events.CustomerId;
import dev.checkstand.events.Money;
import dev.checkstand.events.OrderEvent;
import dev.checkstand.events.OrderId;
import dev.checkstand.events.PaymentEvent;
import dev.checkstand.events.PaymentState;
import dev.checkstand.events.PaymentState.Standing;
import dev.checkstand.events.Shortage;
import dev.checkstand.events.Sku;
import dev.checkstand.events.StockEvent;
import dev.checkstand.events.Tender;
import dev.checkstand.order.domain.Amendment.Kind;
import dev.checkstand.order.domain.Amendment.Units;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Currency;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** One order's life, without a database: three mugs on line 1, two on line 2, and gift wrap, which is not stocked. */
final class Story {
    static final OrderId ID = new OrderId(new UUID(0, 1));
    static final Sku MUG = new Sku("MUG");
    static final long TOTAL = 1_000;
    static final Duration DEADLINE = Duration.ofMinutes(15);

    static final Input RESERVED = stock(new StockEvent.StockReserved(ID, 1));
    static final Input SOLD_OUT = stock(new StockEvent.StockRejected(ID, 1, List.of(new Shortage(MUG, 5, 4, true))));
    static final Input PAID = payment(1, Standing.PAID, TOTAL, 0);
    static final Input CANCEL = new Input.Cancel("web");

    final List<OrderEvent> published = new ArrayList<>();
    Order order;
    Instant now = Instant.EPOCH;

    Story() {
        this(TOTAL);
    }

    Story(long total) {
        var purchase = new Purchase(
                new CustomerId("ada"),
                List.of(
                        new Purchase.Line(MUG, 3, 0, true),
                        new Purchase.Line(MUG, 2, 0, true),
                        new Purchase.Line(new Sku("WRAP"), 1, total, false)),
                List.of(),
                new Money(Currency.getInstance("GBP"), total),
                Tender.WALLET,
                null,
                Map.of(),
                now,
                now.plus(DEADLINE));
        keep(OrderSaga.place(ID, purchase, "web"));
    }

    static Story confirmed() {
        return new Story().then(RESERVED, PAID);
    }

    static Input stock(StockEvent event) {
        return new Input.StockHeard(event, Instant.EPOCH);
    }

    static Input payment(int revision, Standing standing, long paid, long refunded) {
        return payment(new PaymentState(ID, revision, standing, paid, refunded, 0, null, null, null));
    }

    static Input payment(PaymentState state) {
        return new Input.PaymentHeard(PaymentEvent.of(state), Instant.EPOCH);
    }

    static Input amend(Kind kind, long refund, Units... lines) {
        var remarks = new Amendment.Remarks(null, null, null);
        return new Input.Amend(new Amendment(ID.value(), kind, List.of(lines), refund, remarks, "sam", Instant.EPOCH));
    }

    static Units units(long quantity, int line) {
        return new Units(line, quantity, true);
    }

    Story then(Input... inputs) {
        for (Input input : inputs) {
            decide(input);
        }
        return this;
    }

    Decision decide(Input input) {
        return keep(OrderSaga.decide(order, input, now));
    }

    Decision after(Duration time) {
        now = now.plus(time);
        return decide(new Input.Tick());
    }

    private Decision keep(Decision decision) {
        order = decision.order();
        published.addAll(decision.events());
        return decision;
    }
}
