package dev.checkstand.events;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.UUID;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PaymentStateTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            # story                                        | paid | refunded | outside | owed | excess
            all that was paid is owed                      | 1000 |        0 |       0 | 1000 |      0
            nothing was paid yet                           |    0 |        0 |       0 | 1000 |      0
            a refund was granted                           | 1000 |        0 |       0 |  700 |    300
            and has gone back                              | 1000 |      300 |       0 |  700 |      0
            the order is off after that                    | 1000 |      300 |       0 |    0 |    700
            a refund at the provider asks for no more      | 1000 |      200 |     200 | 1000 |      0
            nor does it stand in for one that was granted  | 1000 |      200 |     200 |  700 |    300
            but the two never add up to more than was paid | 1000 |      900 |     900 |  700 |    100
            """)
    void whatHasYetToGoBack(String story, long paid, long refunded, long outside, long owed, long excess) {
        var payment = new PaymentState(
                new OrderId(new UUID(0, 1)), 1, PaymentState.Standing.PAID, paid, refunded, outside, null, null, null);

        assertThat(payment.excessOver(owed)).as(story).isEqualTo(excess);
    }
}
