package dev.checkstand.sandbox;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;

/** What tests and demos use to see the truth, and to play the customer, the bank and Stripe's dashboard. */
final class Controls {
    private static final String ORDER = "POST /sandbox/orders/*/";
    private static final String[] PAYABLE = {"requires_action", "requires_payment_method", "processing"};

    private final Books books;
    private final Bank bank;
    private final SlowCalls slowCalls;
    private final Webhooks webhooks;

    Controls(Books books, Bank bank, SlowCalls slowCalls, Webhooks webhooks) {
        this.books = books;
        this.bank = bank;
        this.slowCalls = slowCalls;
        this.webhooks = webhooks;
    }

    Reply answer(Request request) {
        return Reply.ok(
                switch (request.route()) {
                    case "GET /sandbox" -> summary();
                    case "POST /sandbox/webhooks/on", "POST /sandbox/webhooks/off" -> {
                        webhooks.enable(request.path().endsWith("/on"));
                        yield summary();
                    }
                    case "GET /sandbox/orders/*" -> truth(request.id());
                    default -> act(request);
                });
    }

    private ObjectNode act(Request request) {
        if (!request.route().startsWith(ORDER)) {
            throw request.unknownRoute();
        }
        List<Intent> intents = books.intentsOf(request.id());
        if (intents.isEmpty()) {
            throw new Refusal(404, "resource_missing", "No PaymentIntent names the order " + request.id());
        }
        Intent intent = intents.get(intents.size() - 1);
        switch (request.route().substring(ORDER.length())) {
            case "pay" -> bank.charge(Bank.require(intent, PAYABLE));
            case "decline" -> bank.decline(Bank.require(intent, PAYABLE), "authentication_required");
            case "release" -> slowCalls.release(intent.id);
            case "light" -> intent.dark = false;
            case "mute" -> intent.muted = true;
            case "refund" -> bank.refund(intent, request.number("amount", intent.refundable()), Map.of());
            case "refund/succeed" -> bank.moveLatestRefund(intent, "succeeded", "updated");
            case "refund/fail" -> bank.moveLatestRefund(intent, "failed", "failed");
            case "dispute" -> bank.dispute(intent, "needs_response", "created");
            case "dispute/win" -> bank.dispute(intent, "won", "closed");
            case "dispute/lose" -> bank.dispute(intent, "lost", "closed");
            default -> throw request.unknownRoute();
        }
        books.save(intent);
        return truth(request.id());
    }

    private ObjectNode summary() {
        return Wire.object()
                .put("intents", books.size())
                .put("callsInFlight", slowCalls.size())
                .put("webhooks", webhooks.enabled());
    }

    private ObjectNode truth(String orderId) {
        List<Intent> intents = books.intentsOf(orderId);
        long charged = sum(intents, Intent::received);
        long refunded = sum(intents, intent -> intent.refunded("succeeded"));
        return Wire.object()
                .put("intents", intents.size())
                .put("status", intents.isEmpty() ? null : intents.get(intents.size() - 1).status)
                .put("inFlight", intents.stream().anyMatch(slowCalls::holds))
                .put("charges", sum(intents, intent -> intent.is("succeeded") ? 1 : 0))
                .put("charged", charged)
                .put("refunds", sum(intents, intent -> intent.refunds.size()))
                .put("refunded", refunded)
                .put("kept", charged - refunded);
    }

    private static long sum(List<Intent> intents, ToLongFunction<Intent> figure) {
        return intents.stream().mapToLong(figure).sum();
    }
}
