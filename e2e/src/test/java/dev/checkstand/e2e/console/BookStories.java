package dev.checkstand.e2e.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.checkstand.client.Service.INVENTORY;
import static dev.checkstand.client.Service.PAYMENTS;
import static dev.checkstand.e2e.harness.TestShop.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.FilePayload;
import dev.checkstand.client.Basket;
import dev.checkstand.e2e.harness.TestShop;
import dev.checkstand.e2e.harness.TestStack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;

/** Stock, wallets, the databases and the audit. */
record BookStories(TestStack stack, TestShop shop, Screen screen) {
    void importAndRecount() throws IOException {
        shop.addStock("A/B", 5);
        screen.open("/stock/import");
        screen.look("import-empty");
        preview("sku,on_hand\nA/B,many\n");
        screen.expect("Nothing was imported");
        screen.look("import-refused");
        preview("sku,on_hand,colour\nA/B,8,red\nPOSTER,3,blue\n");
        screen.expect("tr:has-text('A/B')", "+3");
        screen.look("import-preview");
        assertThat(shop.stock("A/B").onHand()).isEqualTo(5);
        screen.press("Import 2 rows");
        screen.expect("Imported 2 rows: 1 new, 1 changed");
        screen.look("stock");
        Path export = screen.page()
                .waitForDownload(() -> screen.page().getByText("Export").click())
                .path();
        assertThat(Files.readString(export)).contains("\"A/B\",8");

        screen.page().getByText("A/B").click();
        screen.press("Recount");
        screen.field("Units on hand").fill("6");
        shop.addStock("A/B", 1);
        screen.press("Record the count");
        screen.expect("The count has changed");
        screen.page().reload();
        screen.press("Adjust");
        screen.field("A negative number").fill("-2");
        screen.field("Reason").fill("dropped");
        screen.press("Adjust the stock");
        screen.expect("The stock is adjusted");
        screen.expect("dropped");
        screen.look("stock-item");
        shop.expectStock("A/B", 7, 0);
    }

    void fundAWallet() {
        screen.open("/wallets/wallet?customer=grace");
        screen.expect("never been funded");
        screen.look("wallet-empty");
        screen.press("Deposit");
        screen.field("Amount").fill("20");
        screen.field("Currency").fill("gbp");
        screen.press("Make the deposit");
        screen.expect("£20.00 is deposited");
        shop.buy(Basket.of("grace").with(1, shop.skuWith(1), 1250));
        screen.press("Withdraw");
        screen.field("Amount").fill("0.5");
        screen.press("Make the withdrawal");
        screen.expect(".tile", "£7.00");
        screen.expect("tr:has-text('Charge')", "−£12.50");
        screen.look("wallet");
        screen.open("/wallets");
        screen.expect("tr:has-text('grace')", "£7.00");
        screen.look("wallets");
    }

    void endAForgottenTransaction() throws SQLException {
        Map<String, String> settings = stack.settings(PAYMENTS);
        try (Connection forgotten = DriverManager.getConnection(
                        settings.get("QUARKUS_DATASOURCE_JDBC_URL"),
                        settings.get("QUARKUS_DATASOURCE_USERNAME"),
                        settings.get("QUARKUS_DATASOURCE_PASSWORD"));
                Statement sql = forgotten.createStatement()) {
            sql.execute("BEGIN; SELECT 'gone to lunch'");
            Locator row = screen.page().locator("tr:has-text('gone to lunch')");
            eventually(() -> {
                screen.open("/databases");
                assertThat(row.count()).isOne();
            });
            screen.look("databases");
            row.locator("[data-opens]").click();
            screen.press("End the session");
            screen.expect("its transaction rolled back");
            assertThat(forgotten.isValid(0)).isFalse();
        }
    }

    void audit() throws SQLException {
        String sku = shop.skuWith(3);
        screen.open("/audit");
        screen.look("audit-empty");
        try (Connection database = stack.database(INVENTORY);
                Statement sql = database.createStatement()) {
            String damage = "UPDATE stock SET on_hand = %d WHERE sku = '" + sku + "'";
            sql.execute(damage.formatted(4));
            screen.press("Run the audit");
            screen.expect("The promises do not hold");
            screen.expect("tr:has-text('" + sku + "')", "Stock totals");
            screen.look("audit-findings");
            sql.execute(damage.formatted(3));
        }
        screen.page().reload();
        screen.press("Run the audit");
        screen.expect("The promises hold");
        screen.look("audit");
    }

    private void preview(String csv) {
        screen.page()
                .getByLabel("CSV file")
                .setInputFiles(new FilePayload("counts.csv", "text/csv", csv.getBytes(UTF_8)));
        screen.press("Preview the changes");
    }
}
