package dev.checkstand.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.checkstand.client.Reply;
import dev.checkstand.client.Shop;
import dev.checkstand.e2e.harness.TestShop;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** What the shop's clients have written down for themselves: the stock and money they put in, and every order. */
final class Books {
    static final List<String> PLENTY = names("plenty", 40);
    static final List<String> SCARCE = names("scarce", 4);
    static final String UNKNOWN = "unknown";
    static final List<String> RICH = names("rich", 60);
    static final List<String> POOR = names("poor", 4);

    final Map<String, Long> delivered = new ConcurrentHashMap<>();
    final Map<String, Long> deposited = new ConcurrentHashMap<>();
    final Map<String, Sale> sales = new ConcurrentHashMap<>();

    private final Shop shop;

    Books(Shop shop) {
        this.shop = shop;
        PLENTY.forEach(sku -> deliver(sku, 10_000_000));
        SCARCE.forEach(sku -> deliver(sku, 5));
        RICH.forEach(customer -> deposit(customer, 1_000_000_000));
        POOR.forEach(customer -> deposit(customer, 2_000));
    }

    void deliver(String sku, long units) {
        Sale.insist(shop, Shop.adjustment(sku, units)).ok();
        delivered.merge(sku, units, Long::sum);
    }

    void deposit(String customer, long amount) {
        Sale.insist(shop, Shop.depositOf(customer, amount)).ok();
        deposited.merge(customer, amount, Long::sum);
    }

    String newSku(long units) {
        String sku = TestShop.unique("SKU");
        deliver(sku, units);
        return sku;
    }

    Sale place(Sale sale) {
        return accepted(sale, Sale.insist(shop, sale.placement()));
    }

    Sale accepted(Sale sale, Reply reply) {
        sale.id = reply.ok().required("id").asText();
        assertThat(sales.put(sale.id, sale))
                .as("another sale with the id %s", sale.id)
                .isNull();
        return sale;
    }

    private static List<String> names(String kind, int count) {
        return IntStream.range(0, count).mapToObj(n -> kind + "-" + n).toList();
    }
}
