package dev.checkstand.e2e.faults;

import static dev.checkstand.client.Service.ORDERS;

import com.fasterxml.jackson.databind.JsonNode;
import dev.checkstand.audit.Audit;
import dev.checkstand.audit.Finding;
import dev.checkstand.audit.Report;
import dev.checkstand.client.Json;
import dev.checkstand.client.Order;
import dev.checkstand.client.Request;
import dev.checkstand.client.Stock;
import dev.checkstand.e2e.audit.Audits;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;

/** Holds a quiet shop against its clients' books, the card provider's books and its own audit. */
final class Judge {
    private static final int MOST_SHOWN = 20;

    private final Rig rig;
    private final Books books;
    private final Map<String, Long> onHand;
    private final Map<String, Long> reserved = new HashMap<>();
    private final Map<String, Long> balances;
    private final Map<String, Integer> outcomes = new TreeMap<>();
    private final List<String> complaints = new ArrayList<>();

    private Judge(Rig rig) {
        this.rig = rig;
        books = rig.books();
        onHand = new HashMap<>(books.delivered);
        balances = new HashMap<>(books.deposited);
    }

    static void expectNothingLostDoubledOrStuck(Rig rig) {
        rig.awaitQuiet();
        var judge = new Judge(rig);
        judge.checkOrders();
        judge.checkStockAndWallets();
        List<Finding> findings = new ArrayList<>();
        Report report = Audits.of(rig.stack(), Audit.USUAL_PATIENCE, false).run(findings::add);
        rig.logbook().note(rig.books().sales.size() + " orders: " + judge.outcomes);
        rig.logbook().note("audit: " + report);
        SoftAssertions.assertSoftly(softly -> {
            softly.assertThat(judge.complaints.stream().limit(MOST_SHOWN))
                    .as("of %d differences from the clients' books", judge.complaints.size())
                    .isEmpty();
            softly.assertThat(findings.stream().limit(MOST_SHOWN))
                    .as("of %d findings of the audit", findings.size())
                    .isEmpty();
            softly.assertThat(report.orders())
                    .as("orders audited")
                    .isEqualTo(rig.books().sales.size());
            softly.assertThat(report.inFlight() + report.inReview() + report.shortfalls())
                    .as("%s", report)
                    .isZero();
        });
    }

    private void checkOrders() {
        Set<String> unseen = new HashSet<>(books.sales.keySet());
        rig.shop()
                .client()
                .items(Request.get(ORDERS, "/orders").where("limit", 1_000))
                .map(Order::new)
                .forEach(order -> {
                    if (unseen.remove(order.id())) {
                        check(order, books.sales.get(order.id()));
                    } else {
                        complaints.add("order " + order.id() + " exists, but no client was told of it");
                    }
                });
        unseen.forEach(id -> complaints.add("order " + id + " was accepted, and is lost"));
    }

    private void check(Order order, Sale sale) {
        outcomes.merge((sale.card == null ? "wallet " : "card ") + order.outcome(), 1, Integer::sum);
        if (!possibleOutcomes(sale).contains(order.outcome())) {
            complaints.add(
                    "order %s is %s, and not one of %s".formatted(sale.id, order.outcome(), possibleOutcomes(sale)));
        }
        boolean sold = order.status().equals("CONFIRMED") || order.status().equals("FULFILLED");
        long kept = sold ? sale.total() - sale.refunds : 0;
        expect("money kept for order " + sale.id, order.paid() - order.refunded(), kept);
        if (sale.card == null) {
            balances.merge(sale.customer, -kept, Long::sum);
        } else {
            checkProvider(sale, kept);
        }
        for (int i = 0; sold && i < sale.lines.size(); i++) {
            Sale.Line line = sale.lines.get(i);
            JsonNode shown = order.json().required("lines").required(i);
            expect(
                    "line " + (i + 1) + " of order " + sale.id,
                    Stream.of("shipped", "cancelled", "returned")
                            .map(figure -> shown.required(figure).intValue())
                            .toList(),
                    List.of(line.shipped, line.cancelled, line.returned));
            onHand.merge(line.sku, (long) line.restocked - line.shipped, Long::sum);
            reserved.merge(line.sku, (long) line.quantity - line.shipped - line.cancelled, Long::sum);
        }
    }

    private static Set<String> possibleOutcomes(Sale sale) {
        if (sale.cancelled) {
            return Set.of("CANCELLED REQUESTED");
        }
        if (sale.lines.stream().anyMatch(line -> line.sku.startsWith(Books.UNKNOWN))) {
            return Set.of("REJECTED UNKNOWN_SKU");
        }
        boolean allGone = sale.lines.stream().allMatch(line -> line.shipped + line.cancelled == line.quantity);
        var outcomes = new HashSet<String>();
        outcomes.add(
                Traffic.DECLINED.equals(sale.card) ? "REJECTED PAYMENT_DECLINED" : allGone ? "FULFILLED" : "CONFIRMED");
        if (sale.lines.stream().anyMatch(line -> Books.SCARCE.contains(line.sku))) {
            outcomes.add("REJECTED OUT_OF_STOCK");
        }
        if (sale.card == null && Books.POOR.contains(sale.customer)) {
            outcomes.add("REJECTED INSUFFICIENT_FUNDS");
        }
        return outcomes;
    }

    private void checkProvider(Sale sale, long kept) {
        try (InputStream truth = rig.stack()
                .file()
                .sandbox()
                .resolve("/sandbox/orders/" + sale.id)
                .toURL()
                .openStream()) {
            JsonNode card = Json.MAPPER.readTree(truth);
            expect(
                    "money kept from the card of order " + sale.id,
                    card.required("kept").longValue(),
                    kept);
            expect(
                    "extra charges of order " + sale.id,
                    Math.max(0, card.required("charges").intValue() - 1),
                    0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void checkStockAndWallets() {
        onHand.forEach((sku, units) -> {
            long held = reserved.getOrDefault(sku, 0L);
            expect("stock of " + sku, rig.shop().stock(sku), new Stock(units, held, units - held));
            expect("units of " + sku + " that were sold twice", Math.max(0, held - units), 0L);
        });
        balances.forEach((customer, balance) ->
                expect("balance of " + customer, rig.shop().balance(customer), balance));
    }

    private <T> void expect(String what, T actual, T expected) {
        if (!actual.equals(expected)) {
            complaints.add("%s: %s, and not %s".formatted(what, actual, expected));
        }
    }
}
