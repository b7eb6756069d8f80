package dev.checkstand.sandbox;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** The part of Stripe's API that a checkout needs: PaymentIntents, refunds and disputes. */
final class StripeApi {
    private static final Map<String, Long> MINIMUMS = Map.of("usd", 50L, "eur", 50L, "gbp", 30L, "jpy", 50L);
    private static final long MAXIMUM = 99_999_999;

    private final Books books;
    private final Bank bank;
    private final SlowCalls slowCalls;

    StripeApi(Books books, Bank bank, SlowCalls slowCalls) {
        this.books = books;
        this.bank = bank;
        this.slowCalls = slowCalls;
    }

    CompletableFuture<Reply> answer(Request request) {
        return switch (request.route()) {
            case "POST /v1/payment_intents" -> create(request).now();
            case "POST /v1/payment_intents/*/confirm" -> confirm(books.intent(request.id()), request);
            case "POST /v1/payment_intents/*/cancel" -> about(request.id(), request, this::cancel);
            case "GET /v1/payment_intents/*" -> about(request.id(), request, StripeApi::retrieve);
            case "POST /v1/refunds" -> about(request.required("payment_intent"), request, this::refund);
            case "GET /v1/refunds" -> about(request.required("payment_intent"), request, StripeApi::refunds);
            case "GET /v1/disputes" -> about(request.required("payment_intent"), request, StripeApi::disputes);
            default -> throw request.unknownRoute();
        };
    }

    private interface Call {
        Reply on(Intent intent, Request request);
    }

    private CompletableFuture<Reply> about(String id, Request request, Call call) {
        Intent intent = books.intent(id);
        return (intent.dark ? Reply.HANG_UP : call.on(intent, request)).now();
    }

    private Reply create(Request request) {
        Intent intent = new Intent();
        intent.id = Wire.newId("pi");
        intent.secret = Wire.newId(intent.id + "_secret");
        intent.amount = request.number("amount");
        intent.currency = request.required("currency");
        intent.metadata = request.metadata();
        intent.redirects = !"never".equals(request.fields().get("automatic_payment_methods[allow_redirects]"));
        if (intent.amount < MINIMUMS.getOrDefault(intent.currency, 1L)) {
            throw new Refusal(400, "amount_too_small", "The amount is below this currency's minimum.");
        }
        if (intent.amount > MAXIMUM) {
            throw new Refusal(400, "amount_too_large", "The amount must be no more than " + MAXIMUM);
        }
        request.field("payment_method").ifPresent(method -> attach(intent, method));
        bank.move(intent, intent.method == null ? "requires_payment_method" : "requires_confirmation", "created");
        return Reply.ok(Wire.intent(intent));
    }

    private static void attach(Intent intent, String method) {
        intent.behaviour = Behaviour.of(method)
                .orElseThrow(() -> new Refusal(400, "resource_missing", "No such PaymentMethod: '" + method + "'"));
        intent.method = method;
    }

    private CompletableFuture<Reply> confirm(Intent intent, Request request) {
        if (intent.dark) {
            return Reply.HANG_UP.now();
        }
        if (intent.redirects && request.field("return_url").isEmpty()) {
            throw new Refusal(400, "parameter_missing", "Redirects are allowed, so a return_url is required.");
        }
        request.field("payment_method").ifPresent(method -> {
            attach(Bank.require(intent, "requires_payment_method", "requires_confirmation"), method);
            intent.status = "requires_confirmation";
        });
        Bank.require(intent, "requires_confirmation");
        Supplier<Reply> attempt = () -> unreliably(intent, "confirm", () -> attempt(intent));
        return switch (intent.behaviour) {
            case SLOW -> slowCalls.after(Duration.ofSeconds(5), intent, attempt);
            case HELD -> slowCalls.after(Duration.ofHours(1), intent, attempt);
            default -> attempt.get().now();
        };
    }

    private Reply attempt(Intent intent) {
        Bank.require(intent, "requires_confirmation");
        intent.dark = intent.behaviour == Behaviour.DARK || intent.behaviour == Behaviour.DARK_DECLINE;
        switch (intent.behaviour) {
            case DECLINE, DARK_DECLINE -> bank.decline(intent, "generic_decline");
            case DECLINE_FOR_FUNDS -> bank.decline(intent, "insufficient_funds");
            case CHALLENGE -> bank.move(intent, "requires_action", "requires_action");
            case PROCESSING -> bank.move(intent, "processing", "processing");
            default -> bank.charge(intent);
        }
        if (intent.dark) {
            return Reply.HANG_UP;
        }
        return intent.is("requires_payment_method")
                ? Reply.error(402, Wire.decline(intent).set("payment_intent", Wire.intent(intent)))
                : Reply.ok(Wire.intent(intent));
    }

    private Reply cancel(Intent intent, Request request) {
        Bank.require(intent, "requires_payment_method", "requires_confirmation", "requires_action");
        bank.move(intent, "canceled", "canceled");
        return retrieve(intent, request);
    }

    private Reply refund(Intent intent, Request request) {
        long amount = request.number("amount", intent.refundable());
        return unreliably(
                intent, "refund", () -> Reply.ok(Wire.refund(intent, bank.refund(intent, amount, request.metadata()))));
    }

    /** Runs a call that moves money, with whatever trouble the payment method asks for. */
    private Reply unreliably(Intent intent, String name, Supplier<Reply> call) {
        if (intent.behaviour == Behaviour.ERROR_500_UNDONE && intent.stumbled.add(name)) {
            return Reply.ERROR_500;
        }
        if (intent.behaviour == Behaviour.RATE_LIMITED && intent.stumbled.add(name)) {
            return Reply.error(429, "invalid_request_error", "rate_limit", "Too many requests.");
        }
        Reply reply = call.get();
        return switch (intent.behaviour) {
            case LOST_REPLY -> Reply.HANG_UP;
            case ERROR_500 -> Reply.ERROR_500;
            default -> reply;
        };
    }

    private static Reply retrieve(Intent intent, Request request) {
        ObjectNode json = Wire.intent(intent);
        if (intent.is("succeeded") && request.fields().containsValue("latest_charge")) {
            json.set("latest_charge", Wire.charge(intent));
        }
        return Reply.ok(json);
    }

    private static Reply refunds(Intent intent, Request request) {
        return Reply.ok(Wire.list(
                request,
                intent.refunds.stream()
                        .map(refund -> Wire.refund(intent, refund))
                        .toList()));
    }

    private static Reply disputes(Intent intent, Request request) {
        return Reply.ok(Wire.list(request, intent.dispute == null ? List.of() : List.of(Wire.dispute(intent))));
    }
}
