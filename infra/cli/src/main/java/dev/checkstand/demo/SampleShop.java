package dev.checkstand.demo;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.checkstand.client.Basket;
import dev.checkstand.client.Order;
import dev.checkstand.client.Shop;
import dev.checkstand.client.Stock;
import java.math.BigDecimal;
import java.util.List;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A small shop's day, told as it happens. Every figure that it prints is read back from the services. */
public final class SampleShop {
    private static final long MUG_PRICE = 1250;
    private static final long POSTER_PRICE = 2000;

    private final Shop shop;
    private final Consumer<String> out;

    // New names for each run, so that the story is the same on data that has seen it before.
    private final String run = UUID.randomUUID().toString().substring(0, 6);
    private final String mug = "MUG-" + run;
    private final String poster = "POSTER-" + run;
    private final String ada = "ada-" + run;
    private final String bob = "bob-" + run;

    public SampleShop(Shop shop, Consumer<String> out) {
        this.shop = shop;
        this.out = out;
    }

    public void trade(boolean withCards) {
        shop.addStock(mug, 20);
        shop.addStock(poster, 3);
        shop.deposit(ada, 10_000);
        shop.deposit(bob, 500);
        out.accept("\nThe shop has 20 mugs and 3 posters. Ada has 100.00 GBP in her wallet, and Bob has 5.00.\n");

        payFromWallets();
        rushForPosters();
        if (withCards) {
            payByCard();
        } else {
            out.accept("\nThe card orders are left out, because they need the built-in sandbox.");
        }

        out.accept("");
        tellStock(mug);
        tellStock(poster);
        out.accept("  Ada has %s GBP left, and Bob has %s."
                .formatted(pounds(shop.balance(ada)), pounds(shop.balance(bob))));
    }

    private void payFromWallets() {
        tell("Ada buys two mugs", shop.buy(mugs(ada, 2).adjustedBy("shipping", 499)));
        tell("Ada wants more mugs than there are", shop.buy(mugs(ada, 50)));
        tell("Ada asks for a teapot; there is none", shop.buy(Basket.of(ada).with(1, "TEAPOT-" + run, 3000)));
        tell("Bob cannot afford a mug", shop.buy(mugs(bob, 1)));
        Order regretted = shop.cancel(shop.buy(mugs(ada, 1)));
        tell("Ada buys a mug, then cancels", shop.await(regretted, now -> now.refunded() == now.paid()));
    }

    private void rushForPosters() {
        List<String> fans = IntStream.rangeClosed(1, 20)
                .mapToObj(n -> "fan-" + n + "-" + run)
                .toList();
        fans.forEach(fan -> shop.deposit(fan, POSTER_PRICE));
        List<Order> placed = fans.parallelStream()
                .map(fan -> shop.place(Basket.of(fan).with(1, poster, POSTER_PRICE)))
                .toList();
        var outcomes = placed.stream().map(shop::settled).collect(groupingBy(Order::outcome, TreeMap::new, counting()));
        out.accept("\n  20 fans rush for the 3 posters:");
        outcomes.forEach((outcome, count) -> out.accept("  %6d %s".formatted(count, outcome)));
    }

    private void payByCard() {
        // All are placed first: a slow card holds up no other order.
        Order good = byCard("pm_card_visa");
        Order declined = byCard("pm_card_chargeDeclined");
        Order challenged = byCard("pm_card_threeDSecure2Required");
        Order lostReply = byCard("pm_sandbox_lostReply");
        Order error = byCard("pm_sandbox_error500");
        Order slow = byCard("pm_sandbox_slow");
        Order dark = byCard("pm_sandbox_dark");

        out.accept("");
        tell("A guest pays by card", decided(good));
        tell("The card is declined", decided(declined));
        tell("The bank asks for 3-D Secure", decided(challenged));
        tell("The card is charged; the reply is lost", decided(lostReply));
        tell("The provider answers 500", decided(error));
        tell("The provider is slow", decided(slow));
        tell("The provider never answers", shop.settled(dark));
    }

    /** On a busy machine even a good payment can pass through review, which it then leaves by itself. */
    private Order decided(Order order) {
        return shop.await(order, now -> !List.of("PENDING", "NEEDS_REVIEW").contains(now.status()));
    }

    private Order byCard(String method) {
        return shop.place(Basket.ofAGuest().with(1, mug, MUG_PRICE).paidByCard(method));
    }

    private Basket mugs(String customer, int quantity) {
        return Basket.of(customer).with(quantity, mug, MUG_PRICE);
    }

    private void tell(String story, Order order) {
        out.accept("  %-39s %-29s paid %5s, refunded %5s  %s"
                .formatted(story, order.outcome(), pounds(order.paid()), pounds(order.refunded()), order.id()));
    }

    private void tellStock(String sku) {
        Stock stock = shop.stock(sku);
        out.accept("  %s: %d on hand, %d reserved, %d available."
                .formatted(sku, stock.onHand(), stock.reserved(), stock.available()));
    }

    private static String pounds(long pence) {
        return BigDecimal.valueOf(pence, 2).toPlainString();
    }
}
