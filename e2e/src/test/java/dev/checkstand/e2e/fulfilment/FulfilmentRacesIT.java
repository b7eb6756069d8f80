package dev.checkstand.e2e.fulfilment;

import static dev.checkstand.e2e.fulfilment.Amend.refund;
import static dev.checkstand.e2e.fulfilment.Amend.shipAll;
import static dev.checkstand.e2e.fulfilment.Amend.takeBack;
import static dev.checkstand.e2e.harness.TestShop.atOnce;
import static org.assertj.core.api.Assertions.assertThat;

import dev.checkstand.client.Order;
import dev.checkstand.client.Reply;
import dev.checkstand.client.Request;
import dev.checkstand.e2e.fulfilment.Buyer.Pays;
import dev.checkstand.e2e.harness.EndToEnd;
import dev.checkstand.e2e.harness.TestShop;
import dev.checkstand.e2e.harness.TestStack;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@EndToEnd
class FulfilmentRacesIT {
    private final TestStack stack;
    private final TestShop shop;
    private final String mug;

    FulfilmentRacesIT(TestStack stack, TestShop shop) {
        this.stack = stack;
        this.shop = shop;
        mug = shop.skuWith(100);
    }

    @ParameterizedTest
    @EnumSource
    void ofAShipmentAndACancellationExactlyOneWins(Pays pays) {
        var ada = new Buyer(stack, pays);
        int shipped = 0;

        for (int round = 0; round < 8; round++) {
            Order order = ada.buy(basket -> basket.with(1, mug, 500));
            List<Reply> replies = race(List.of(shipAll(order), TestShop.cancellation(order)));

            boolean left = replies.get(0).isSuccess();
            assertThat(replies.get(left ? 1 : 0).status()).as("%s", replies).isEqualTo(409);
            assertThat(replies.get(1).isSuccess()).as("%s", replies).isNotEqualTo(left);
            assertThat(shop.order(order.id()).status()).isEqualTo(left ? "FULFILLED" : "CANCELLED");
            shipped += left ? 1 : 0;
        }

        ada.expectSpent(500L * shipped);
        shop.expectStock(mug, 100 - shipped, 0);
    }

    @ParameterizedTest
    @EnumSource
    void refundsThatRaceAndAreReplayedNeverExceedWhatWasPaid(Pays pays) {
        var ada = new Buyer(stack, pays);
        Order order = ada.buy(basket -> basket.with(2, mug, 500));
        List<Request> eachTwice = Stream.generate(() -> refund(order, 300))
                .limit(8)
                .flatMap(request -> Stream.of(request, request))
                .toList();

        List<Reply> replies = race(eachTwice);

        assertThat(replies).extracting(Reply::status).containsOnly(201, 409);
        assertThat(replies.stream().filter(Reply::isSuccess).map(Reply::json).distinct())
                .hasSize(3);
        assertThat(race(eachTwice))
                .extracting(Reply::json)
                .containsExactlyElementsOf(replies.stream().map(Reply::json).toList());
        assertThat(ada.atRest(order).refunded()).isEqualTo(900);
        ada.expectSpent(100);
    }

    @ParameterizedTest
    @EnumSource
    void returnsThatRaceTheirShipmentBringBackNoMoreThanLeft(Pays pays) {
        var ada = new Buyer(stack, pays);
        Order order = ada.buy(basket -> basket.with(2, mug, 500));
        List<Request> returns = Stream.generate(() -> takeBack(order, 1, 1, true, 100))
                .limit(10)
                .toList();

        List<Reply> early = race(Stream.concat(Stream.of(shipAll(order)), returns.subList(0, 5).stream())
                .toList());
        List<Reply> late = race(returns.subList(5, 10));

        early.get(0).ok();
        assertThat(Stream.concat(early.stream().skip(1), late.stream()).filter(Reply::isSuccess))
                .hasSize(2);
        ada.expectSpent(800);
        shop.expectStock(mug, 100, 0);
    }

    /** Neighbours go to different replicas. */
    private List<Reply> race(List<Request> requests) {
        return atOnce(requests.size(), n -> {
            Reply reply = shop.sendTo(n, requests.get(n));
            return reply.isDefinite() ? reply : shop.call(requests.get(n));
        });
    }
}
