package dev.checkstand.order.rest;

import dev.checkstand.events.OrderStatus;
import dev.checkstand.events.PaymentState;
import dev.checkstand.events.Reason;
import dev.checkstand.events.Seal;
import dev.checkstand.events.Shortage;
import dev.checkstand.events.Sku;
import dev.checkstand.events.Tender;
import dev.checkstand.order.domain.Fulfilment.Tally;
import dev.checkstand.order.domain.Order;
import dev.checkstand.order.domain.Purchase;
import dev.checkstand.order.rest.OrderView.LineView;
import dev.checkstand.order.rest.OrderView.PaymentView;
import dev.checkstand.order.rest.OrderView.ShortLine;
import dev.checkstand.order.saga.OrderConfig;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Shows orders. */
@Singleton
class OrderViews {
    private final Seal seal;
    private final OrderConfig config;
    private final Clock clock;

    OrderViews(Seal seal, OrderConfig config, Clock clock) {
        this.seal = seal;
        this.config = config;
        this.clock = clock;
    }

    /** An order that has waited for another service since before this is overdue. */
    Instant overdueBefore() {
        return clock.instant().minus(config.overdueAfter());
    }

    /** The client secret lets its holder pay, so it is only for a storefront that asks for this one order. */
    OrderView show(Order order, boolean withSecret) {
        Purchase purchase = order.purchase();
        Instant waitingSince = order.waitingSince();
        return new OrderView(
                order.id(),
                order.status(),
                order.progress().reason(),
                order.progress().version(),
                purchase.customerId(),
                purchase.total().currency(),
                order.total(),
                order.owed(),
                order.paid(),
                order.refunded(),
                order.refunding(),
                lines(order),
                purchase.adjustments(),
                shortLines(order),
                payment(order, withSecret),
                purchase.reference(),
                purchase.metadata(),
                awaiting(order),
                waitingSince != null && waitingSince.isBefore(overdueBefore()),
                purchase.placedAt(),
                purchase.deadline());
    }

    private static List<LineView> lines(Order order) {
        List<LineView> views = new ArrayList<>(order.purchase().lines().size());
        for (Purchase.Line line : order.purchase().lines()) {
            int number = views.size() + 1;
            Tally tally = order.progress().fulfilment().of(number);
            views.add(new LineView(
                    number,
                    line.sku(),
                    line.quantity(),
                    line.unitPrice(),
                    line.stocked(),
                    tally.shipped(),
                    tally.cancelled(),
                    tally.returned(),
                    tally.restocked()));
        }
        return views;
    }

    private static List<ShortLine> shortLines(Order order) {
        Map<Sku, Shortage> shortages = new HashMap<>();
        order.progress().stock().shortages().forEach(shortage -> shortages.put(shortage.sku(), shortage));
        List<ShortLine> views = new ArrayList<>();
        int number = 0;
        for (Purchase.Line line : order.purchase().lines()) {
            number++;
            Shortage shortage = shortages.get(line.sku());
            if (shortage != null && line.stocked()) {
                Reason reason = shortage.known() ? Reason.OUT_OF_STOCK : Reason.UNKNOWN_SKU;
                views.add(new ShortLine(number, line.sku(), reason, shortage.requested(), shortage.available()));
            }
        }
        return views;
    }

    private PaymentView payment(Order order, boolean withSecret) {
        Tender tender = order.purchase().tender();
        PaymentState payment = order.progress().payment();
        if (payment == null) {
            return new PaymentView(tender.provider(), tender.method(), null, null, null, null);
        }
        String sealed = withSecret && order.status() == OrderStatus.ACTION_REQUIRED ? payment.sealedSecret() : null;
        return new PaymentView(
                tender.provider(),
                tender.method(),
                payment.standing(),
                payment.reference(),
                payment.declineCode(),
                sealed == null ? null : seal.open(sealed));
    }

    private static List<String> awaiting(Order order) {
        List<String> services = new ArrayList<>();
        if (order.awaitsInventory()) {
            services.add("inventory");
        }
        if (order.awaitsPayment()) {
            services.add("payment");
        }
        return services;
    }
}
