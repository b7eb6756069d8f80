package dev.checkstand.e2e.audit;

import static dev.checkstand.client.Service.INVENTORY;
import static dev.checkstand.client.Service.ORDERS;
import static dev.checkstand.client.Service.PAYMENTS;
import static dev.checkstand.e2e.harness.TestShop.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import dev.checkstand.audit.Finding;
import dev.checkstand.audit.Finding.Kind;
import dev.checkstand.audit.Report;
import dev.checkstand.client.Basket;
import dev.checkstand.client.Client;
import dev.checkstand.client.Json;
import dev.checkstand.client.Request;
import dev.checkstand.client.Service;
import dev.checkstand.e2e.faults.Broker;
import dev.checkstand.e2e.faults.Database;
import dev.checkstand.e2e.harness.EndToEnd;
import dev.checkstand.e2e.harness.Launch;
import dev.checkstand.e2e.harness.OwnStack;
import dev.checkstand.e2e.harness.TestShop;
import dev.checkstand.e2e.harness.TestStack;
import dev.checkstand.stack.StackFile;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The first tests leave the books sound. The later ones do damage that stays, and look only at their own findings. */
@EndToEnd
@OwnStack
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class AuditIT {
    @Test
    @Order(1)
    void soundBooksPassWithHistoriesLongerThanOneCall(TestStack stack, TestShop shop, @TempDir Path folder)
            throws IOException {
        assertThat(Audits.findings(stack)).as("on an empty shop").isEmpty();
        Scene scene = Scene.in(shop);
        Scene.in(shop);
        new Database(stack, INVENTORY).run(scene.fillIn("""
                INSERT INTO movement_runs (sku, last, kind, on_hand_deltas, reserved_deltas)
                SELECT '$sku', 4 + n, 'ADJUSTED', array_fill(1, '{100}'), array_fill(0, '{100}')
                FROM generate_series(100, 110000, 100) n;
                UPDATE stock SET on_hand = on_hand + 110000, movements = movements + 110000 WHERE sku = '$sku'
                """));
        new Database(stack, PAYMENTS).run(scene.fillIn("""
                INSERT INTO ledger (id, kind, currency, amount, debit, credit, credit_wallet)
                SELECT gen_random_uuid(), 'DEPOSIT', 'GBP', n, 'FUNDING', 'WALLET', id
                FROM wallets, generate_series(1, 39997) n WHERE customer_id = '$customer';
                UPDATE wallets SET balance = balance + 39997 * 19999, entries = 40000 WHERE customer_id = '$customer'
                """));

        try (var audit = Launch.checkstand(folder, Map.of(), "audit", "--data", stack.data())) {
            assertThat(audit.exitStatus()).as(audit.output()).isZero();
            assertThat(audit.output()).contains("Checked 2 orders, 2 SKUs and 2 wallets", "The promises hold.");
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"INVENTORY", "PAYMENTS"})
    @Order(2)
    void aDatabaseRestoredFromAnOlderCopyIsRepaired(Service service, TestStack stack, TestShop shop) {
        String sku = shop.skuWith(10);
        String customer = shop.customerWith(1_000);
        var cancelledLater = shop.buy(Basket.of(customer).with(1, sku, 50));
        Backup backup = backUp(stack, service);
        shop.awaitCompensation(shop.cancel(cancelledLater));
        Scene placedLater = Scene.in(shop, sku, customer);

        restore(backup);
        assertThat(Audits.findings(stack))
                .extracting(Finding::subject)
                .containsOnly(cancelledLater.id(), placedLater.order());
        List<Finding> left = new ArrayList<>();
        Report report = Audits.of(stack, Duration.ofMinutes(2), true).run(left::add);

        assertThat(left).isEmpty();
        assertThat(report.repaired()).isEqualTo(2);
        shop.expectStock(sku, 9, 2);
        shop.expectBalance(customer, 700);
    }

    @Test
    @Order(3)
    void ordersLostInARestoreAreNamedWithTheMoneyKeptForThem(TestStack stack, TestShop shop) {
        Backup backup = backUp(stack, ORDERS);
        Scene lost = Scene.in(shop);

        restore(backup);
        List<Finding> left = new ArrayList<>();
        Audits.of(stack, Duration.ZERO, true).run(left::add);

        assertThat(left)
                .containsExactly(
                        new Finding(Kind.ORPHAN, lost.order(), "has a reservation, but no order"),
                        new Finding(Kind.ORPHAN, lost.order(), "has a payment, but no order; the shop keeps 300"));
    }

    @Test
    @Order(4)
    void aFailedRefundIsAFindingAndWhatTheProviderDidOfItsOwnAccordIsNot(TestStack stack, TestShop shop) {
        Basket basket = Basket.ofAGuest().with(1, shop.skuWith(3), 1_000);
        var refundedOutside = shop.buy(basket.paidByCard("pm_card_visa"));
        var disputed = shop.buy(basket.paidByCard("pm_card_visa"));
        var failed = shop.cancel(shop.buy(basket.paidByCard("pm_card_pendingRefund")));
        atTheProvider(stack, refundedOutside.id(), "refund?amount=300");
        atTheProvider(stack, disputed.id(), "dispute/lose");
        atTheProvider(stack, failed.id(), "refund/fail");
        shop.await(refundedOutside, order -> order.refunded() == 300);
        shop.await(disputed, order -> order.refunded() == 1_000);

        eventually(() -> assertThat(Audits.findings(stack))
                .filteredOn(finding -> List.of(refundedOutside.id(), disputed.id(), failed.id())
                        .contains(finding.subject()))
                .containsExactly(new Finding(
                        Kind.FAILED_REFUND, failed.id(), "has a refund that failed, with GBP 1000 still due")));
    }

    @TestFactory
    @Order(5)
    Stream<DynamicTest> eachKindOfFalseFactIsCaught(TestStack stack, TestShop shop) {
        List<Scene> scenes = TestShop.atOnce(Corruption.ALL.size() + 1, n -> Scene.in(shop));
        Scene untouched = scenes.get(Corruption.ALL.size());
        for (int i = 0; i < Corruption.ALL.size(); i++) {
            Corruption corruption = Corruption.ALL.get(i);
            new Database(stack, corruption.service()).run(scenes.get(i).fillIn(corruption.sql()));
        }

        List<Finding> findings = Audits.findings(stack);

        assertThat(findings)
                .extracting(Finding::subject)
                .doesNotContain(untouched.order(), untouched.sku(), untouched.customer());
        return IntStream.range(0, Corruption.ALL.size()).mapToObj(i -> {
            Corruption corruption = Corruption.ALL.get(i);
            String subject = scenes.get(i).fillIn(corruption.subject());
            return dynamicTest(
                    corruption.name(),
                    () -> assertThat(findings)
                            .as(corruption.name())
                            .filteredOn(finding -> finding.subject().equals(subject))
                            .anyMatch(finding -> finding.kind() == corruption.kind()
                                    && finding.detail().contains(corruption.detail())));
        });
    }

    @Test
    @Order(6)
    void aDeploymentIsAuditedByUrlsAndAKey(TestStack stack, TestShop shop, @TempDir Path folder) throws IOException {
        String sku = "ключ \"A/B\"";
        shop.addStock(sku, 1);
        new Database(stack, INVENTORY).run("UPDATE stock SET on_hand = 2 WHERE sku = ?", sku);
        StackFile file = stack.file();
        Object[] words = {
            "audit",
            "--json",
            "--patience=0",
            "--orders",
            file.orders().get(0) + "/",
            "--inventory",
            file.inventory().get(0),
            "--payments",
            file.payments().get(0)
        };

        try (var audit = Launch.checkstand(folder, Map.of("CHECKSTAND_OPERATOR_KEY", file.operatorKey()), words)) {
            assertThat(audit.exitStatus()).as(audit.output()).isOne();
            JsonNode result = Json.parse(audit.output().replaceAll("(?m)^ *[\\d.]+ s  checking .*", ""));
            assertThat(result.required("holds").booleanValue()).isFalse();
            assertThat(result.required("findings").findValuesAsText("subject"))
                    .contains(sku)
                    .hasSize(result.at("/counts/findings").intValue());
        }
        for (String wrongKey : List.of("", file.storefrontKey())) {
            try (var audit = Launch.checkstand(folder, Map.of("CHECKSTAND_OPERATOR_KEY", wrongKey), words)) {
                assertThat(audit.exitStatus()).as(audit.output()).isEqualTo(2);
                assertThat(audit.output()).contains("operator's key").doesNotContain(file.storefrontKey());
            }
        }
    }

    private static void atTheProvider(TestStack stack, String order, String action) {
        Request request = Request.post(PAYMENTS, "/sandbox/orders/{}/" + action, order);
        Client anonymous = stack.shop().client().withKey(null);
        eventually(
                () -> assertThat(anonymous.send(request, stack.file().sandbox()).status())
                        .isEqualTo(200));
    }

    private static Backup backUp(TestStack stack, Service service) {
        awaitCaughtUp(stack, service);
        return Backup.of(stack, service);
    }

    private static void restore(Backup backup) {
        // An event whose offset is not committed yet could be delivered again, and mend the damage unasked.
        awaitCaughtUp(backup.stack(), backup.service());
        backup.restore();
    }

    private static void awaitCaughtUp(TestStack stack, Service service) {
        Database orders = new Database(stack, ORDERS);
        eventually(() -> assertThat(orders.holds("NOT EXISTS (SELECT FROM progress WHERE due_at IS NOT NULL)"))
                .isTrue());
        // What is below no watermark yet would be published again from the copy.
        Database database = new Database(stack, service);
        eventually(() -> assertThat(
                        database.holds(
                                "NOT EXISTS (SELECT FROM saga_kit.outbox, saga_kit.relay WHERE events IS NOT NULL AND xid >= watermark)"))
                .isTrue());
        try (var broker = new Broker(stack)) {
            broker.awaitCaughtUp(service);
        }
    }
}
