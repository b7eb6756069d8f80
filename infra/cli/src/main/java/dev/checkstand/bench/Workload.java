package dev.checkstand.bench;

import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.IntSupplier;
import java.util.random.RandomGenerator;

/** What the callers ask for, of a shop with SKU-1 to SKU-1000 and the wallets C-1 to C-10000. */
public enum Workload {
    /** Three lines over 1,000 SKUs. */
    SPREAD,
    /** About 20 lines, with a long tail and best-sellers. */
    BASKET,
    /** Everyone wants the same SKU. */
    HOT,
    /** Like spread, but 5% are out of stock, 5% cannot pay, and 10% are cancelled once confirmed. */
    MIXED,
    /** Everyone wants a SKU that has none left. */
    SOLD_OUT,
    /** Like spread, all from one wallet. */
    ONE_WALLET,
    /** 2,000 lines. */
    HUGE,
    /** Like spread, paid by card. */
    CARD,
    /** Like card, with a provider that takes 5 s. */
    SLOW_CARD,
    /** Like spread, and each is cancelled once confirmed. */
    CANCEL,
    /** No orders: deposits into the wallets. */
    DEPOSIT;

    static final int SKUS = 1_000;
    static final int CUSTOMERS = 10_000;
    static final String CURRENCY = "EUR";
    static final String NONE_LEFT = "SKU-0";

    /** One caller's turn: a POST, and whether to cancel the order that it makes. */
    record Turn(String path, String body, boolean thenCancel) {}

    Turn next(RandomGenerator random) {
        int customer = 1 + random.nextInt(CUSTOMERS);
        IntSupplier anySku = () -> 1 + random.nextInt(SKUS);
        return switch (this) {
            case SPREAD -> order(customer, distinct(3, anySku), random, "", false);
            case BASKET -> {
                int size = Math.min(200, 1 + (int) (20 * random.nextExponential()));
                IntSupplier skewed = () -> 1 + (int) (SKUS * Math.pow(random.nextDouble(), 2));
                yield order(customer, distinct(size, skewed), random, "", false);
            }
            case HOT -> order(customer, new int[] {1}, random, "", false);
            case MIXED -> {
                int dice = random.nextInt(20);
                // C-0 has no wallet.
                yield dice == 0
                        ? SOLD_OUT.next(random)
                        : order(dice == 1 ? 0 : customer, distinct(3, anySku), random, "", dice >= 18);
            }
            case SOLD_OUT -> order(customer, new int[] {0}, random, "", false);
            case ONE_WALLET -> order(1, distinct(3, anySku), random, "", false);
            case HUGE -> order(customer, random.ints(2_000, 1, SKUS + 1).toArray(), random, "", false);
            case CARD, SLOW_CARD -> {
                String method = this == CARD ? "pm_card_visa" : "pm_sandbox_slow";
                String card = ",\"payment\":{\"provider\":\"stripe\",\"method\":\"" + method + "\"}";
                yield order(customer, distinct(3, anySku), random, card, false);
            }
            case CANCEL -> order(customer, distinct(3, anySku), random, "", true);
            case DEPOSIT ->
                new Turn(
                        "/wallets/C-" + customer + "/deposits",
                        "{\"currency\":\"" + CURRENCY + "\",\"amount\":100}",
                        false);
        };
    }

    public boolean paysByCard() {
        return this == CARD || this == SLOW_CARD;
    }

    /** Its name on the command line. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Plain concatenation, since the load shares its machine with what it measures. */
    private static Turn order(int customer, int[] skus, RandomGenerator random, String more, boolean thenCancel) {
        var body = new StringJoiner(
                ",",
                "{\"customerId\":\"C-" + customer + "\",\"currency\":\"" + CURRENCY + "\",\"lines\":[",
                "]" + more + "}");
        for (int sku : skus) {
            body.add("{\"sku\":\"SKU-" + sku + "\",\"quantity\":" + (1 + random.nextInt(3)) + ",\"unitPrice\":250}");
        }
        return new Turn("/orders", body.toString(), thenCancel);
    }

    private static int[] distinct(int count, IntSupplier pick) {
        Set<Integer> skus = new LinkedHashSet<>();
        while (skus.size() < count) {
            skus.add(pick.getAsInt());
        }
        return skus.stream().mapToInt(Integer::intValue).toArray();
    }
}
