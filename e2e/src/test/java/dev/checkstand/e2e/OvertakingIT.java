package dev.checkstand.e2e;

import static dev.checkstand.client.Service.INVENTORY;
import static dev.checkstand.client.Service.PAYMENTS;
import static dev.checkstand.e2e.harness.TestShop.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.checkstand.client.Basket;
import dev.checkstand.client.Order;
import dev.checkstand.client.Reply;
import dev.checkstand.e2e.harness.EndToEnd;
import dev.checkstand.e2e.harness.Outage;
import dev.checkstand.e2e.harness.OwnStack;
import dev.checkstand.e2e.harness.TestShop;
import dev.checkstand.e2e.harness.TestStack;
import org.junit.jupiter.api.Test;

/** A service is away, so that a cancellation reaches the others before the answers to the order itself. */
@EndToEnd
@OwnStack
class OvertakingIT {

    @Test
    void aCancellationThatOvertakesTheReservationTakesNoMoney(TestStack stack, TestShop shop) {
        String mug = shop.skuWith(1);
        String ada = shop.customerWith(100);
        Order order;
        try (Outage outage = stack.outageOf(INVENTORY)) {
            Reply accepted =
                    shop.call(Basket.of(ada).with(1, mug, 100).request().waiting(1));
            assertThat(accepted.status()).isEqualTo(202);
            order = shop.cancel(new Order(accepted.ok()));
            eventually(() -> assertThat(shop.history(order)).contains("PaymentVoided"));
        }

        shop.awaitCompensation(order);
        assertThat(shop.order(order.id()).outcome()).isEqualTo("CANCELLED REQUESTED");
        assertThat(shop.order(order.id()).paid()).isZero();
        assertThat(shop.buy(Basket.of(ada).with(1, mug, 100)).outcome())
                .as("the unit and the money are free")
                .isEqualTo("CONFIRMED");
    }

    @Test
    void aCancellationThatOvertakesThePaymentLeavesTheCustomerWhole(TestStack stack, TestShop shop) {
        String mug = shop.skuWith(1);
        String ada = shop.customerWith(100);
        Order order;
        try (Outage outage = stack.outageOf(PAYMENTS)) {
            order = shop.place(Basket.of(ada).with(1, mug, 100));
            shop.expectStock(mug, 1, 1);
            shop.cancel(order);
            shop.expectStock(mug, 1, 0);
        }

        shop.awaitCompensation(order);
        assertThat(shop.order(order.id()).outcome()).isEqualTo("CANCELLED REQUESTED");
        assertThat(shop.balance(ada)).isEqualTo(100);
    }
}
