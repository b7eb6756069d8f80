package dev.checkstand.e2e.fulfilment;

import static dev.checkstand.e2e.harness.TestShop.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.checkstand.client.Basket;
import dev.checkstand.client.Json;
import dev.checkstand.client.Order;
import dev.checkstand.e2e.harness.TestShop;
import dev.checkstand.e2e.harness.TestStack;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** A new customer, who can tell what they are out of pocket without asking the order service. */
final class Buyer {
    enum Pays {
        BY_WALLET,
        BY_CARD
    }

    private static final long FUNDS = 1_000_000;

    private final TestStack stack;
    private final TestShop shop;
    private final Pays pays;
    private final String id;
    private final List<Order> orders = new ArrayList<>();

    Buyer(TestStack stack, Pays pays) {
        this.stack = stack;
        this.pays = pays;
        shop = stack.shop();
        id = shop.customerWith(FUNDS);
    }

    /** Waits for the outcome, whichever it is. */
    Order order(UnaryOperator<Basket> fill) {
        Basket basket = fill.apply(Basket.of(id));
        Order order = shop.buy(pays == Pays.BY_CARD ? basket.paidByCard("pm_card_visa") : basket);
        orders.add(order);
        return order;
    }

    Order buy(UnaryOperator<Basket> fill) {
        Order order = order(fill);
        assertThat(order.outcome()).isEqualTo("CONFIRMED");
        return order;
    }

    /** Waits until no service owes the order an answer. */
    Order atRest(Order order) {
        return shop.await(order, now -> now.json().required("awaiting").isEmpty());
    }

    void expectSpent(long amount) {
        orders.forEach(this::atRest);
        shop.expectBalance(id, pays == Pays.BY_WALLET ? FUNDS - amount : FUNDS);
        eventually(() -> {
            long charged = 0;
            for (Order order : orders) {
                var truth = stack.file().sandbox().resolve("/sandbox/orders/" + order.id());
                try (var answer = truth.toURL().openStream()) {
                    charged += Json.MAPPER.readTree(answer).required("kept").asLong();
                }
            }
            assertThat(charged).as("kept from the card").isEqualTo(pays == Pays.BY_CARD ? amount : 0);
        });
    }
}
