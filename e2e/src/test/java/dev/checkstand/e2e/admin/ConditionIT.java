package dev.checkstand.e2e.admin;

import static dev.checkstand.client.Service.INVENTORY;
import static dev.checkstand.e2e.harness.Problems.expectProblem;
import static dev.checkstand.e2e.harness.TestShop.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.checkstand.client.Request;
import dev.checkstand.client.Service;
import dev.checkstand.e2e.faults.Database;
import dev.checkstand.e2e.harness.EndToEnd;
import dev.checkstand.e2e.harness.TestShop;
import dev.checkstand.e2e.harness.TestStack;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.postgresql.PGConnection;

/** What an operator can see of the relay and the database. Liveness through outages is tested with the faults. */
@EndToEnd
class ConditionIT {
    @ParameterizedTest
    @EnumSource
    void everyReplicaNamesTheRelaysOwnerAndShowsItFlowing(Service service, TestStack stack, TestShop shop) {
        List<String> pids = stack.file().pids().get(service.label()).stream()
                .map(pid -> "/" + pid + "/")
                .toList();
        Instant began = Instant.now();

        eventually(() -> {
            long waited = Duration.between(began, Instant.now()).toMillis();
            JsonNode relay =
                    shop.sendTo(0, Request.get(service, "/admin/relay")).ok();
            assertThat(relay.path("owner").asText()).containsAnyOf(pids.toArray(String[]::new));
            assertThat(shop.sendTo(1, Request.get(service, "/admin/relay")).ok().get("owner"))
                    .isEqualTo(relay.get("owner"));
            assertThat(relay.required("streaming").booleanValue()).isTrue();
            assertThat(relay.required("retainedWalBytes").longValue())
                    .isPositive()
                    .isGreaterThanOrEqualTo(relay.required("lagBytes").longValue());
            assertThat(relay.path("heartbeatAgeMillis").asLong(Long.MAX_VALUE))
                    .as("a heartbeat since the test began")
                    .isLessThan(waited);
        });
    }

    @Test
    void aForgottenTransactionIsShownWithWhomItBlocksAndIsEnded(TestStack stack, TestShop shop) throws SQLException {
        String sku = shop.skuWith(1);
        Map<String, String> settings = stack.settings(INVENTORY);
        try (Connection forgotten = DriverManager.getConnection(
                        settings.get("QUARKUS_DATASOURCE_JDBC_URL"),
                        settings.get("QUARKUS_DATASOURCE_USERNAME"),
                        settings.get("QUARKUS_DATASOURCE_PASSWORD"));
                Statement sql = forgotten.createStatement()) {
            int pid = forgotten.unwrap(PGConnection.class).getBackendPID();
            sql.execute("BEGIN; UPDATE stock SET on_hand = 99 WHERE sku = '" + sku + "'");
            var delivery = CompletableFuture.runAsync(() -> shop.addStock(sku, 1));

            eventually(() -> assertThat(condition(shop).required("sessions"))
                    .anyMatch(session -> session.get("pid").intValue() == pid
                            && session.get("state").asText().equals("idle in transaction"))
                    .anyMatch(session -> session.get("blockedBy").toString().equals("[" + pid + "]")));
            Request terminate = Request.post(INVENTORY, "/admin/database/sessions/{}/terminate", pid);
            assertThat(shop.call(terminate).isSuccess()).isTrue();

            delivery.join();
            assertThat(shop.stock(sku).onHand()).isEqualTo(2);
            eventually(() -> expectProblem(shop.call(terminate), 404, "session"));
        }
    }

    @Test
    void deadRowsAreCounted(TestStack stack, TestShop shop) {
        var inventory = new Database(stack, INVENTORY);
        inventory.run(
                "CREATE TABLE litter WITH (autovacuum_enabled = off) AS SELECT generate_series(1, 7); DELETE FROM litter");

        eventually(() -> assertThat(condition(shop).required("tables"))
                .anyMatch(table -> table.get("name").asText().equals("public.litter")
                        && table.get("deadRows").intValue() == 7));
        inventory.run("DROP TABLE litter");
    }

    private static JsonNode condition(TestShop shop) {
        return shop.call(Request.get(INVENTORY, "/admin/database")).ok();
    }
}
