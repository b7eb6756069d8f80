package dev.checkstand.payment.domain;

import static dev.checkstand.events.OrderStatus.CANCELLED;
import static dev.checkstand.events.OrderStatus.CONFIRMED;
import static dev.checkstand.events.OrderStatus.PENDING;
import static dev.checkstand.payment.domain.Till.TOTAL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.checkstand.events.OrderStatus;
import dev.checkstand.events.PaymentState.Standing;
import dev.checkstand.events.Tender;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WalletPaymentTest {
    @Property(tries = 500, seed = "1")
    void inAnyOrderAndRepetitionTheWalletEndsUpPayingWhatIsOwed(
            @ForAll @Size(max = 8) List<@IntRange(max = 5) Integer> repeats,
            @ForAll boolean cancelled,
            @ForAll Random random) {
        Till till = new Till(Tender.WALLET, TOTAL);
        List<Input> inputs = new ArrayList<>(List.of(
                till.order(1, PENDING, TOTAL),
                new Input.StockHeld(),
                till.restated(1, PENDING, TOTAL, null),
                till.order(3, CONFIRMED, 700),
                till.order(4, CONFIRMED, 650),
                cancelled ? till.order(5, CANCELLED, 0) : new Input.TimePassed()));
        repeats.forEach(n -> inputs.add(inputs.get(n)));
        Collections.shuffle(inputs, random);

        inputs.forEach(till::feed);

        assertThat(till.balance()).isEqualTo(cancelled ? TOTAL : 350);
        assertThat(till.payment.refundDue()).isZero();
        assertThat(till.booked(Entry.Kind.CHARGE)).isEqualTo(till.payment.told().paid());
        assertThat(till.booked(Entry.Kind.REFUND)).isEqualTo(till.payment.told().refunded());
        Payment settled = till.payment;
        inputs.forEach(input -> assertThat(till.feed(input).payment()).isEqualTo(settled));
    }

    @Test
    void nothingIsTakenOrToldBeforeTheStockIsHeld() {
        Till till = new Till(Tender.WALLET, TOTAL);

        till.feed(till.restated(1, PENDING, TOTAL, null));

        assertThat(till.events).isEmpty();
        assertThat(till.balance()).isEqualTo(TOTAL);
    }

    @Test
    void aShortWalletIsRefusedSaysSoAgainAndIsThenVoided() {
        Till till = new Till(Tender.WALLET, TOTAL - 1).placedAndHeld();

        till.feed(till.restated(1, PENDING, TOTAL, null));
        till.feed(till.order(2, OrderStatus.REJECTED, 0));

        assertThat(till.events)
                .extracting(event ->
                        event.payment().revision() + " " + event.payment().standing())
                .containsExactly("1 INSUFFICIENT_FUNDS", "1 INSUFFICIENT_FUNDS", "2 VOIDED");
    }

    @ParameterizedTest
    @CsvSource({"1000, PAID, 300", "999, REVERSED, 999"})
    void aRestoredWalletPaysAgainOrAsksForAnOperator(long funds, Standing standing, long left) {
        Till lost = new Till(Tender.WALLET, TOTAL).placedAndHeld();
        lost.feed(lost.order(3, CONFIRMED, 700));
        Till restored = new Till(Tender.WALLET, funds);

        restored.feed(restored.restated(3, CONFIRMED, 700, lost.payment.told()));
        restored.feed(restored.restated(3, CONFIRMED, 700, lost.payment.told()));

        assertThat(restored.payment.standing()).isEqualTo(standing);
        assertThat(restored.payment.told().revision()).isEqualTo(3);
        assertThat(restored.balance()).isEqualTo(left);
    }
}
