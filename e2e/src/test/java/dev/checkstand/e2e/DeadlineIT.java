package dev.checkstand.e2e;

import static dev.checkstand.client.Service.PAYMENTS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.checkstand.client.Basket;
import dev.checkstand.client.Order;
import dev.checkstand.client.Stock;
import dev.checkstand.e2e.harness.EndToEnd;
import dev.checkstand.e2e.harness.Outage;
import dev.checkstand.e2e.harness.OwnStack;
import dev.checkstand.e2e.harness.TestShop;
import dev.checkstand.e2e.harness.TestStack;
import org.junit.jupiter.api.Test;

@EndToEnd
@OwnStack(settings = "CHECKSTAND_ORDER_DEADLINE=PT3S")
class DeadlineIT {

    @Test
    void anOrderThatIsNotPaidInTimeExpiresAndIsNotChargedLate(TestStack stack, TestShop shop) {
        String mug = shop.skuWith(1);
        String ada = shop.customerWith(100);
        Order order;
        try (Outage outage = stack.outageOf(PAYMENTS)) {
            order = shop.buy(Basket.of(ada).with(1, mug, 100));

            assertThat(order.outcome()).isEqualTo("CANCELLED EXPIRED");
        }

        shop.awaitCompensation(order);
        assertThat(shop.order(order.id()).outcome()).isEqualTo("CANCELLED EXPIRED");
        assertThat(shop.stock(mug)).isEqualTo(new Stock(1, 0, 1));
        assertThat(shop.balance(ada)).isEqualTo(100);
    }
}
