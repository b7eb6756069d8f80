package dev.checkstand.e2e.deploy;

import static dev.checkstand.client.Service.INVENTORY;
import static dev.checkstand.client.Service.ORDERS;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jwt.PlainJWT;
import dev.checkstand.client.Basket;
import dev.checkstand.client.Client;
import dev.checkstand.client.Request;
import dev.checkstand.client.Service;
import dev.checkstand.e2e.harness.TestShop;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The tests that break a server come last, since it stays broken. */
@Tag("production")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ProductionIT {
    @AutoClose
    private static Site site;

    private static TestShop shop;

    @BeforeAll
    static void start() throws Exception {
        site = new Site();
        site.start();
        shop = site.shop();
    }

    @Test
    void everyProbeOfEveryManifestPasses() {
        site.pods().forEach((app, pods) -> {
            for (String probe : List.of("startupProbe", "readinessProbe", "livenessProbe")) {
                String path = site.manifests
                        .container(app)
                        .required(probe)
                        .requiredAt("/httpGet/path")
                        .asText();
                assertThat(pods).as("%s of %s", probe, app).allMatch(pod -> pod.answers(path));
            }
        });
    }

    @ParameterizedTest
    @EnumSource
    void theIngressRoutesEveryCallButTheOperatorsOwn(Service service) {
        List<String> routes = site.manifests
                .one("Ingress", "checkstand")
                .requiredAt("/spec/rules/0/http/paths")
                .valueStream()
                .filter(route -> route.at("/backend/service/name").asText().equals("checkstand-" + service.label()))
                .map(route -> route.required("path").asText() + "/")
                .toList();
        JsonNode calls =
                shop.call(Request.get(service, "/q/openapi?format=json")).ok().required("paths");

        assertThat(calls.propertyStream().map(call -> call.getKey() + "/"))
                .filteredOn(path -> !path.matches("/(admin|audit|customers|key)/.*"))
                .isNotEmpty()
                .allMatch(path -> routes.stream().anyMatch(path::startsWith));
    }

    @Test
    void replicasThatStartTogetherRunEachMigrationOnce() throws SQLException {
        for (String schema : List.of("public", "saga_kit")) {
            assertThat(site.database(ORDERS)
                            .column("SELECT version FROM " + schema
                                    + ".flyway_schema_history WHERE version IS NOT NULL"))
                    .contains("1")
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void anOrderTravelsOverTlsAndWithoutASuperuser() throws SQLException {
        var order = shop.buy(Basket.of(shop.customerWith(5)).with(1, shop.skuWith(1), 5));

        assertThat(order.outcome()).isEqualTo("CONFIRMED");
        for (Service service : Service.values()) {
            assertThat(site.database(service).column("""
                    SELECT DISTINCT format('%s ssl=%s superuser=%s', backend_type, ssl, usesuper)
                      FROM pg_stat_activity JOIN pg_stat_ssl USING (pid) JOIN pg_user USING (usename)
                     WHERE usename = current_database()
                    """))
                    .contains("client backend ssl=t superuser=f")
                    .allMatch(row -> row.endsWith("ssl=t superuser=f"));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "storefront, 200, 403, 403",
        "warehouse, 200, 201, 403",
        "operator, 200, 201, 200",
        "accountant, 403, 403, 403"
    })
    void aTokenMayDoWhatAKeyOfItsRoleMay(String role, int read, int adjust, int administer) throws JOSEException {
        String sku = shop.skuWith(1);
        Client holder = shop.client().withKey(site.issuer.sign(Issuer.claims("offline_access", role)));

        assertThat(holder.call(Request.get(INVENTORY, "/stock/{}", sku)).status())
                .isEqualTo(read);
        assertThat(holder.call(TestShop.adjustment(sku, 1)).status()).isEqualTo(adjust);
        assertThat(holder.call(Request.get(INVENTORY, "/admin/relay")).status()).isEqualTo(administer);
    }

    @Test
    void aChangeRecordsTheTokensSubject() throws JOSEException {
        String sku = TestShop.unique("SKU");
        shop.client()
                .withKey(site.issuer.sign(Issuer.claims("warehouse")))
                .call(TestShop.adjustment(sku, 1))
                .ok();

        assertThat(shop.call(Request.get(INVENTORY, "/stock/{}/movements", sku)).body())
                .contains("\"night-shift\"");
    }

    @Test
    void aTokenThatWasNotIssuedForThisShopIsRefused() throws JOSEException {
        Map<String, String> tokens = Map.of(
                "expired", site.issuer.sign(Issuer.claims("operator").claim("exp", 1_000_000)),
                "everlasting", site.issuer.sign(Issuer.claims("operator").claim("exp", null)),
                "nobody's", site.issuer.sign(Issuer.claims("operator").subject(null)),
                "for another audience",
                        site.issuer.sign(Issuer.claims("operator").audience("payroll")),
                "of another issuer", site.issuer.sign(Issuer.claims("operator").issuer("https://example.org")),
                "signed with another key", Issuer.sign(Issuer.claims("operator"), Issuer.newKey()),
                "unsigned", new PlainJWT(Issuer.claims("operator").build()).serialize(),
                "no token at all", "not-a-key-of-this-shop");

        tokens.forEach((kind, token) -> assertThat(shop.client()
                        .withKey(token)
                        .call(Request.get(INVENTORY, "/stock"))
                        .status())
                .as(kind)
                .isEqualTo(401));
    }

    @Test
    void aServiceWithoutOidcTakesNoToken() throws JOSEException {
        Client holder = shop.client().withKey(site.issuer.sign(Issuer.claims("operator")));

        assertThat(holder.call(Request.get(ORDERS, "/orders")).status()).isEqualTo(401);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "QUARKUS_DATASOURCE_JDBC_URL",
                "QUARKUS_DATASOURCE_USERNAME",
                "QUARKUS_DATASOURCE_PASSWORD",
                "KAFKA_BOOTSTRAP_SERVERS",
                "CHECKSTAND_KEYS",
                "CHECKSTAND_OIDC_AUDIENCE"
            })
    void aMissingSettingStopsTheStartWithItsName(String name) throws IOException {
        Map<String, String> environment = site.environment("inventory");
        environment.putAll(site.issuer.settings());
        environment.remove(name);

        assertThat(site.pod(INVENTORY.module(), "refused-" + UUID.randomUUID(), environment)
                        .refusal())
                .contains(name);
    }

    @Test
    void aWrongDatabasePasswordStopsTheStartWithItsName() throws IOException {
        Map<String, String> environment = site.environment("inventory");
        environment.put("QUARKUS_DATASOURCE_PASSWORD", "not-the-password");

        assertThat(site.pod(INVENTORY.module(), "refused-" + UUID.randomUUID(), environment)
                        .refusal())
                .contains("QUARKUS_DATASOURCE_PASSWORD is missing or wrong")
                .doesNotContain("not-the-password");
    }

    @Test
    @Order(Order.DEFAULT + 1)
    void aRollingRestartLosesNoOrder() throws IOException {
        try (var traffic = new Traffic(shop)) {
            for (Pod pod : site.pods(ORDERS)) {
                traffic.awaitFlow();
                pod.close();
                pod.launch().awaitReady();
            }
            traffic.expectNothingLostOrDoubled();
        }
    }

    @Test
    @Order(Order.DEFAULT + 2)
    void ordersFlowWithOneBrokerOfThreeKilled() throws Exception {
        try (var traffic = new Traffic(shop)) {
            traffic.awaitFlow();
            site.kafka.killLeaderOf("checkstand.orders");
            traffic.expectNothingLostOrDoubled();
        }
    }

    @Test
    @Order(Order.DEFAULT + 3)
    void aFailoverToTheSynchronousStandbyLosesNoOrder() throws SQLException {
        try (var traffic = new Traffic(shop)) {
            traffic.awaitFlow();
            assertThat(site.database(ORDERS)
                            .column("SELECT failover FROM pg_replication_slots WHERE slot_type = 'logical'"))
                    .containsExactly("t");
            site.database(ORDERS).failOver();
            traffic.expectNothingLostOrDoubled();
        }
    }
}
