package dev.checkstand.console.queues;

import static dev.checkstand.console.api.Service.ORDERS;
import static dev.checkstand.console.api.Service.PAYMENTS;

import com.fasterxml.jackson.databind.JsonNode;
import dev.checkstand.console.api.Answer;
import dev.checkstand.console.api.Api;
import dev.checkstand.console.api.Call;
import dev.checkstand.console.api.Page;
import dev.checkstand.console.payments.Payment;
import java.util.List;

/** Everything that waits for a person. */
public record Backlog(List<Queue> queues, List<DeadLetters> deadLetters) {
    static final Call CONCERNS = Call.get(PAYMENTS, "/payments/concerns").where("limit", 500);
    static final Call WEBHOOKS = Call.get(ORDERS, "/webhooks/deliveries").where("status", "FAILED");
    static final Call OVERDUE = Call.get(ORDERS, "/orders/overdue");

    public static Backlog of(Api api) {
        List<DeadLetters> deadLetters = DeadLetters.waiting(api);
        Answer<Page<Payment>> concerns = api.list(CONCERNS, Payment.class);
        return new Backlog(
                List.of(
                        new Queue(
                                "Payments to review",
                                "/queues",
                                List.of(concerns.map(page -> page.only(Payment::needsReview)))),
                        new Queue(
                                "Failed refunds",
                                "/queues/refunds",
                                List.of(concerns.map(page -> page.only(Payment::hasFailedRefund)))),
                        queue(api, "Overdue orders", "/queues/overdue", OVERDUE),
                        new Queue(
                                "Dead letters",
                                "/queues/dead-letters",
                                deadLetters.stream().map(DeadLetters::letters).toList()),
                        queue(api, "Failed webhooks", "/queues/webhooks", WEBHOOKS)),
                deadLetters);
    }

    public boolean hasNoDeadLetters() {
        return deadLetters.stream()
                .allMatch(each ->
                        each.letters().trouble() == null && each.groups().isEmpty());
    }

    private static Queue queue(Api api, String title, String href, Call list) {
        return new Queue(title, href, List.of(api.list(list.where("limit", 99), JsonNode.class)));
    }
}
