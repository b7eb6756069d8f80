package dev.checkstand.e2e.faults;

import static dev.checkstand.client.Service.ORDERS;

import dev.checkstand.client.Request;
import dev.checkstand.client.Service;
import dev.checkstand.e2e.harness.TestShop;
import dev.checkstand.e2e.harness.TestStack;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A stack with two replicas, and the instruments around it. */
record Rig(Dose dose, TestStack stack, TestShop shop, Broker broker, Wiretap wiretap, Books books, Logbook logbook)
        implements AutoCloseable {
    static Rig start(Dose dose) {
        TestStack stack = TestStack.start("faults", 2, dose.settings());
        var rig = new Rig(
                dose,
                stack,
                stack.shop(),
                new Broker(stack),
                new Wiretap(stack),
                new Books(stack.shop()),
                new Logbook());
        rig.targets().forEach(Target::awaitRecovery);
        return rig;
    }

    Target target(Service service) {
        return new Target(this, service);
    }

    List<Target> targets() {
        return Stream.of(Service.values()).map(this::target).toList();
    }

    /** Waits until no order that has been accepted by now is pending. Later ones may be. */
    void awaitOutcomes() {
        String newest = firstOrder(Request.get(ORDERS, "/orders").where("newestFirst", true))
                .orElse("");
        Waits.until(
                "no order up to " + newest + " is pending",
                () -> firstOrder(Request.get(ORDERS, "/orders").where("status", "PENDING"))
                        .filter(oldest -> oldest.compareTo(newest) <= 0)
                        .isEmpty());
    }

    /** Waits until no order at all awaits an answer or a person. */
    void awaitQuiet() {
        Waits.until(
                "every order has settled",
                () -> target(ORDERS).database().holds("NOT EXISTS (SELECT FROM progress WHERE due_at IS NOT NULL)"));
    }

    @Override
    public void close() {
        try (stack;
                broker) {
            wiretap.close();
        }
    }

    private Optional<String> firstOrder(Request list) {
        return shop.client()
                .items(list.where("limit", 1))
                .limit(1)
                .map(order -> order.required("id").asText())
                .findFirst();
    }
}
