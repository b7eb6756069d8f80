package dev.checkstand.sandbox;

import java.util.Map;

/** What can happen to a payment. Each move is checked, written down and announced. */
final class Bank {
    private final Books books;
    private final Webhooks webhooks;

    Bank(Books books, Webhooks webhooks) {
        this.books = books;
        this.webhooks = webhooks;
    }

    void charge(Intent intent) {
        intent.declineCode = null;
        move(intent, "succeeded", "succeeded");
    }

    void decline(Intent intent, String code) {
        intent.declineCode = code;
        intent.method = null;
        move(intent, "requires_payment_method", "payment_failed");
    }

    void move(Intent intent, String status, String event) {
        intent.status = status;
        books.save(intent);
        webhooks.send(intent, "payment_intent." + event, Wire.intent(intent));
    }

    Intent.Refund refund(Intent intent, long amount, Map<String, String> metadata) {
        require(intent, "succeeded");
        if (intent.dispute != null && !intent.dispute.equals("won")) {
            throw new Refusal(400, "charge_disputed", "The charge has been charged back; cannot issue a refund.");
        }
        if (intent.refundable() == 0) {
            throw new Refusal(400, "charge_already_refunded", "The charge has already been refunded.");
        }
        if (amount > intent.refundable()) {
            throw new Refusal(400, "amount_too_large", "The refund is greater than the unrefunded amount.");
        }
        String status = intent.behaviour == Behaviour.PENDING_REFUND ? "pending" : "succeeded";
        Intent.Refund refund = new Intent.Refund(Wire.newId("re"), amount, status, metadata);
        intent.refunds.add(0, refund);
        books.save(intent);
        webhooks.send(intent, "refund.created", Wire.refund(intent, refund));
        return refund;
    }

    void moveLatestRefund(Intent intent, String status, String event) {
        if (intent.refunds.isEmpty()) {
            throw new Refusal(409, "resource_missing", "This payment has no refund.");
        }
        intent.refunds.set(0, intent.refunds.get(0).as(status));
        books.save(intent);
        webhooks.send(intent, "refund." + event, Wire.refund(intent, intent.refunds.get(0)));
    }

    void dispute(Intent intent, String status, String event) {
        require(intent, "succeeded");
        intent.dispute = status;
        books.save(intent);
        webhooks.send(intent, "charge.dispute." + event, Wire.dispute(intent));
    }

    static Intent require(Intent intent, String... statuses) {
        if (!intent.is(statuses)) {
            throw new Refusal(
                    400, "payment_intent_unexpected_state", "This PaymentIntent has a status of " + intent.status);
        }
        return intent;
    }
}
