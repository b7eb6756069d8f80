package dev.checkstand.e2e.faults;

import static dev.checkstand.client.Service.ORDERS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.checkstand.client.Order;
import dev.checkstand.client.Request;
import dev.checkstand.client.Shop;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/** Customers and a warehouse at work, at a steady rate. Orders that an outage held up are placed after it. */
final class Traffic implements AutoCloseable {
    static final String DECLINED = "pm_card_chargeDeclined";

    private static final int CUSTOMERS = 32;
    private static final int CLERKS = 12;
    private static final int CARDS_IN_100 = 4;
    private static final String UNDONE = "pm_sandbox_error500Undone";
    private static final List<String> CARDS = List.of(
            "pm_card_visa",
            "pm_card_visa",
            "pm_card_visa",
            DECLINED,
            "pm_sandbox_slow",
            "pm_sandbox_lostReply",
            "pm_sandbox_error500",
            UNDONE);

    /** What is to happen to an order once it is confirmed. */
    private record Sequel(Sale sale, Runnable work) {}

    private final Rig rig;
    private final Shop shop;
    private final Instant began = Instant.now();
    private final AtomicLong numbers = new AtomicLong();
    private final Queue<Sequel> sequels = new ConcurrentLinkedQueue<>();
    private final CompletableFuture<Void> placing;
    private final CompletableFuture<Void> following;
    private volatile boolean open = true;
    private volatile Instant giveUpAt = Instant.MAX;

    Traffic(Rig rig) {
        this.rig = rig;
        shop = rig.shop();
        placing = Waits.inBackground(() -> Waits.together(
                Stream.<Runnable>generate(() -> this::keepPlacing).limit(CUSTOMERS)));
        following = Waits.inBackground(() -> Waits.together(
                Stream.<Runnable>generate(() -> this::keepFollowing).limit(CLERKS)));
    }

    /** Places no more, and finishes what was to happen to those placed. Throws if any call was wrongly refused. */
    @Override
    public void close() {
        open = false;
        giveUpAt = Instant.now().plus(Duration.ofMinutes(5));
        placing.join();
        following.join();
    }

    private void keepPlacing() {
        while (open) {
            long number = numbers.getAndIncrement();
            Instant due = began.plusSeconds(number / rig.dose().ordersASecond());
            if (Instant.now().isBefore(due)) {
                Waits.pause(Duration.between(Instant.now(), due));
            }
            trade(new SplittableRandom(rig.dose().seed() * 1_000_000_007 + number));
        }
    }

    private void trade(SplittableRandom dice) {
        Sale sale = rig.books().place(newSale(dice));
        boolean restock = dice.nextBoolean();
        int fate = dice.nextInt(50);
        // A small refund that meets a 500 and is not made goes to an operator, by design, and there is none here.
        switch (UNDONE.equals(sale.card) && fate > 4 ? -1 : fate) {
            case 0, 1 -> sale.cancel(shop);
            case 2 -> sequels.add(new Sequel(sale, () -> sale.cancel(shop)));
            case 3, 4 -> sequels.add(new Sequel(sale, () -> sale.shipTheRest(shop)));
            case 5 ->
                sequels.add(new Sequel(sale, () -> {
                    sale.giveUpOne(shop);
                    sale.shipTheRest(shop);
                }));
            case 6 ->
                sequels.add(new Sequel(sale, () -> {
                    sale.shipOne(shop);
                    sale.returnOne(shop, restock);
                }));
            case 7 ->
                sequels.add(new Sequel(sale, () -> {
                    sale.refund(shop, 50);
                    if (restock) {
                        sale.cancel(shop);
                    }
                }));
            default -> {}
        }
        // The scarce SKUs and the poor customers stay at the edge, where overselling and overdrawing would show.
        switch (dice.nextInt(200)) {
            case 0 -> rig.books().deliver(pick(Books.SCARCE, dice), 10);
            case 1 -> rig.books().deposit(pick(Books.POOR, dice), 5_000);
            default -> {}
        }
    }

    private static Sale newSale(SplittableRandom dice) {
        List<Sale.Line> lines = new ArrayList<>();
        for (int count = dice.nextInt(1, 4); lines.size() < count; ) {
            int kind = dice.nextInt(100);
            String sku = kind == 0 ? Books.UNKNOWN : pick(kind < 5 ? Books.SCARCE : Books.PLENTY, dice);
            lines.add(new Sale.Line(sku, dice.nextInt(2, 5), dice.nextInt(100, 500)));
        }
        String customer = pick(dice.nextInt(100) < 6 ? Books.POOR : Books.RICH, dice);
        return new Sale(customer, dice.nextInt(100) < CARDS_IN_100 ? pick(CARDS, dice) : null, lines);
    }

    private void keepFollowing() {
        while (!placing.isDone() || !sequels.isEmpty()) {
            Sequel sequel = sequels.poll();
            if (sequel == null || !follow(sequel)) {
                Waits.pause(Duration.ofMillis(250));
            }
        }
    }

    private boolean follow(Sequel sequel) {
        String status = new Order(Sale.insist(shop, Request.get(ORDERS, "/orders/{}", sequel.sale().id))
                        .ok())
                .status();
        switch (status) {
            case "CONFIRMED" -> sequel.work().run();
            case "REJECTED", "CANCELLED" -> {}
            default -> {
                assertThat(Instant.now())
                        .as("order %s is still %s", sequel.sale().id, status)
                        .isBefore(giveUpAt);
                sequels.add(sequel);
                return false;
            }
        }
        return true;
    }

    private static String pick(List<String> names, SplittableRandom dice) {
        return names.get(dice.nextInt(names.size()));
    }
}
