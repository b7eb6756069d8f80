package dev.checkstand.e2e;

import static dev.checkstand.e2e.harness.TestShop.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.checkstand.client.Basket;
import dev.checkstand.client.Json;
import dev.checkstand.client.Order;
import dev.checkstand.client.Request;
import dev.checkstand.e2e.harness.Launch;
import dev.checkstand.e2e.harness.TestShop;
import dev.checkstand.e2e.harness.Workbench;
import dev.checkstand.servers.Loopback;
import dev.checkstand.stack.StackFile;
import dev.checkstand.stack.StackOptions;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A stack's life under {@code ./checkstand}, told as one story because each start takes a while. */
class LauncherIT {
    private static final String READY = "Ctrl-C stops everything";

    @TempDir
    Path desk;

    private final Path data = Workbench.freshFolder("launcher");
    private final int port = Loopback.freePorts(StackOptions.PORTS);

    @Test
    void survivesItsChildrenDyingAndItsOwnDeathAndKeepsTheData() throws Exception {
        StackFile before;
        Request purchase;
        Order order;
        try (Launch demo = launch("demo")) {
            demo.awaitOutput(READY);
            before = StackFile.read(data);
            expectEveryOutcome(demo.output());
            expectSecretsToBeKept(demo, before);
            expectTheCurlLineToWork(demo.output());
            expectASecondLaunchToBeTurnedAway();

            var shop = new TestShop(before.asOperator());
            shop.addStock("mug", 10);
            shop.deposit("ada", 1_000);
            purchase = Basket.of("ada").with(1, "mug", 100).request();
            order = shop.settled(new Order(shop.call(purchase).ok()));

            killOneOfEachKind(before);
            assertThat(shop.buy(Basket.of("ada").with(1, "mug", 100)).outcome()).isEqualTo("CONFIRMED");

            List<ProcessHandle> children = demo.descendants();
            demo.kill();
            eventually(() -> expectNothingLeftOf(children));
        }

        List<ProcessHandle> children;
        try (Launch up = launch("up")) {
            up.awaitOutput(READY);
            StackFile after = StackFile.read(data);
            assertThat(after).usingRecursiveComparison().ignoringFields("pids").isEqualTo(before);

            var shop = new TestShop(after.asOperator());
            assertThat(new Order(shop.call(purchase).ok()).id()).isEqualTo(order.id());
            assertThat(shop.buy(Basket.of("ada").with(1, "mug", 100)).outcome()).isEqualTo("CONFIRMED");
            shop.expectStock("mug", 10, 3);
            shop.expectBalance("ada", 700);
            children = up.descendants();
        }
        expectNothingLeftOf(children);
    }

    private static void expectEveryOutcome(String told) {
        assertThat(told)
                .contains(
                        "3 CONFIRMED",
                        "17 REJECTED OUT_OF_STOCK",
                        "REJECTED UNKNOWN_SKU",
                        "REJECTED INSUFFICIENT_FUNDS",
                        "CANCELLED REQUESTED",
                        "REJECTED PAYMENT_DECLINED",
                        "ACTION_REQUIRED",
                        "NEEDS_REVIEW PAYMENT_UNKNOWN")
                .containsPattern("reply is lost +CONFIRMED +paid 12.50, refunded +0.00");
    }

    private void expectSecretsToBeKept(Launch launch, StackFile stack) throws IOException {
        assertThat(Files.getPosixFilePermissions(data.resolve("stack.json")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
        String password =
                URI.create(stack.databases().get("orders")).getUserInfo().replace("orders:", "");
        var visible = new ArrayList<>(List.of(launch.output()));
        launch.descendants().forEach(child -> child.info().commandLine().ifPresent(visible::add));
        try (Stream<Path> logs = Files.list(data.resolve("logs"))) {
            for (Path log : logs.toList()) {
                visible.add(Files.readString(log));
            }
        }
        assertThat(visible)
                .allSatisfy(
                        text -> assertThat(text).doesNotContain(stack.operatorKey(), password, "sk_test_", "whsec_"));
    }

    private void expectTheCurlLineToWork(String printed) throws IOException {
        String line = printed.lines()
                .filter(each -> each.contains("curl "))
                .findFirst()
                .orElseThrow();
        try (var curl =
                new Launch(new ProcessBuilder("sh", "-c", line + " --silent --noproxy '*'"), desk.resolve("curl"))) {
            assertThat(curl.exitStatus()).isZero();
            assertThat(Json.parse(curl.output()).get("items")).hasSize(3);
        }
    }

    private void expectASecondLaunchToBeTurnedAway() throws IOException {
        try (Launch second = launch("up")) {
            assertThat(second.exitStatus()).isOne();
            assertThat(second.output()).hasLineCount(1).contains("Another Checkstand is using " + data);
        }
        assertThat(data.resolve("stack.json")).exists();
    }

    private void killOneOfEachKind(StackFile stack) {
        for (String group : List.of("postgres", "kafka", "sandbox", "inventory")) {
            List<Long> pids = stack.pids().get(group);
            ProcessHandle.of(pids.get(0)).orElseThrow().destroyForcibly();
            eventually(() -> assertThat(StackFile.read(data).pids().get(group))
                    .hasSameSizeAs(pids)
                    .doesNotContain(pids.get(0))
                    .allMatch(pid -> ProcessHandle.of(pid).isPresent()));
        }
    }

    /** A process that has exited but has not been reaped, as in a container with no init, has no command. */
    private void expectNothingLeftOf(List<ProcessHandle> children) {
        assertThat(children)
                .isNotEmpty()
                .noneMatch(child -> child.isAlive() && child.info().command().isPresent());
        assertThat(data.resolve("stack.json")).doesNotExist();
    }

    private Launch launch(String command) throws IOException {
        return Launch.checkstand(desk, Map.of(), command, "--data", data, "--port", port);
    }
}
