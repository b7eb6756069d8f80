package dev.checkstand.cli;

import dev.checkstand.client.Shop;
import dev.checkstand.demo.SampleShop;
import dev.checkstand.stack.StackFile;
import java.util.Map;
import picocli.CommandLine.Command;

@Command(
        name = "demo",
        sortOptions = false,
        description = "Do what up does, then stock a sample shop and place orders of every outcome.")
final class Demo extends Up {

    @Override
    Map<String, String> defaults() {
        return Map.of("CHECKSTAND_PAYMENT_REVIEW_AFTER", "PT8S");
    }

    @Override
    void whenReady(StackFile stack) {
        // The scenes' cards exist only in the sandbox, and a demo must never reach a real account.
        new SampleShop(new Shop(stack.asOperator()), System.out::println).trade(stack.sandbox() != null);
    }
}
