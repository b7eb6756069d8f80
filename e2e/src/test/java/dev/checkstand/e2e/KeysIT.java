package dev.checkstand.e2e;

import static dev.checkstand.client.Service.INVENTORY;
import static dev.checkstand.client.Service.ORDERS;
import static dev.checkstand.client.Service.PAYMENTS;
import static dev.checkstand.e2e.harness.Problems.expectProblem;
import static dev.checkstand.e2e.harness.TestShop.unique;
import static org.assertj.core.api.Assertions.assertThat;

import dev.checkstand.client.Basket;
import dev.checkstand.client.Order;
import dev.checkstand.client.Reply;
import dev.checkstand.client.Request;
import dev.checkstand.client.Service;
import dev.checkstand.client.Shop;
import dev.checkstand.e2e.harness.EndToEnd;
import dev.checkstand.e2e.harness.Launch;
import dev.checkstand.e2e.harness.TestShop;
import dev.checkstand.e2e.harness.TestStack;
import dev.checkstand.e2e.harness.Workbench;
import dev.checkstand.servers.Jvm;
import dev.checkstand.servers.Loopback;
import dev.checkstand.stack.StackFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@EndToEnd
class KeysIT {
    private final TestStack stack;
    private final TestShop shop;

    KeysIT(TestStack stack, TestShop shop) {
        this.stack = stack;
        this.shop = shop;
    }

    @Test
    void eachRoleMayDoItsOwnWorkAndNoOther() {
        String mug = shop.skuWith(100);
        String ada = shop.customerWith(1_000);
        Basket basket = Basket.of(ada).with(1, mug, 10);
        Order order = shop.buy(basket);

        expectOpenTo(basket.request(), "storefront");
        expectOpenTo(Request.get(ORDERS, "/orders"), "storefront", "warehouse");
        expectOpenTo(Request.get(ORDERS, "/orders/{}", order.id()), "storefront", "warehouse");
        expectOpenTo(Request.get(ORDERS, "/orders/{}/history", order.id()), "storefront", "warehouse");
        expectOpenTo(Shop.cancellation(order), "storefront");
        expectOpenTo(Request.get(INVENTORY, "/stock/{}", mug), "storefront", "warehouse");
        expectOpenTo(Shop.adjustment(mug, 1), "warehouse");
        expectOpenTo(Request.get(PAYMENTS, "/wallets/{}", ada), "storefront");
        expectOpenTo(Shop.depositOf(ada, 1));
        expectOpenTo(Shop.withdrawalOf(ada, 1));
        expectOpenTo(Shop.transferOf(ada, unique("bob"), 1));
    }

    @ParameterizedTest
    @EnumSource
    void administrationIsForOperators(Service service) {
        expectOpenTo(Request.get(service, "/admin/dead-letters"));
        expectOpenTo(Request.get(service, "/admin/relay"));
        expectOpenTo(Request.get(service, "/admin/database"));
    }

    @ParameterizedTest
    @EnumSource
    void healthMetricsAndTheApiDescriptionNeedNoKey(Service service) {
        for (String path : List.of("/q/health/live", "/q/health/ready", "/q/metrics", "/q/openapi", "/q/swagger-ui/")) {
            assertThat(holderOf(null).call(Request.get(service, path)).status())
                    .as(path)
                    .isEqualTo(200);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aServiceWithNoKeyRefusesToStart(Service service, @TempDir Path folder) throws IOException {
        Map<String, String> settings = stack.settings(service);
        settings.put("CHECKSTAND_KEYS", "");
        settings.put("QUARKUS_HTTP_PORT", Integer.toString(Loopback.freePort()));
        Path jar = Workbench.HOME.resolve(service.module()).resolve("target/quarkus-app/quarkus-run.jar");

        try (var launch =
                new Launch(Jvm.command(256, settings, List.of("-jar", jar.toString())), folder.resolve("log"))) {
            assertThat(launch.exitStatus()).isNotZero();
            assertThat(launch.output()).contains("CHECKSTAND_KEYS");
        }
    }

    /** The operator may always; a stranger never. */
    private void expectOpenTo(Request request, String... roles) {
        StackFile keys = stack.file();
        expectProblem(holderOf(null).send(request), 401);
        expectProblem(holderOf(keys.operatorKey() + "x").send(request), 401);
        Map.of("storefront", keys.storefrontKey(), "warehouse", keys.warehouseKey())
                .forEach((role, key) -> {
                    Reply reply = holderOf(key).send(request);
                    if (List.of(roles).contains(role)) {
                        assertThat(reply).as(role).matches(Reply::isSuccess);
                    } else {
                        expectProblem(reply, 403);
                    }
                });
        assertThat(shop.send(request)).as("operator").matches(Reply::isSuccess);
    }

    private TestShop holderOf(String key) {
        return new TestShop(shop.client().withKey(key));
    }
}
