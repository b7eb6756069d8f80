package dev.checkstand.sandbox;

import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** Stripe's front door: a test key is required, and an idempotency key replays its first answer, a 500 included. */
final class Idempotency {
    private final Books books;
    private final StripeApi api;
    private final Set<String> inUse = new HashSet<>();

    Idempotency(Books books, StripeApi api) {
        this.books = books;
        this.api = api;
    }

    CompletableFuture<Reply> answer(Request request) {
        if (request.authorization() == null || !request.authorization().matches("Bearer [sr]k_test_.+")) {
            throw new Refusal(401, "api_key_invalid", "The sandbox takes any key that starts with sk_test_.");
        }
        String key = request.idempotencyKey();
        if (key == null || !request.method().equals("POST")) {
            return api.answer(request);
        }
        int digest = Objects.hash(request.path(), request.fields());
        if (inUse.contains(key)) {
            throw new Refusal(409, "idempotency_key_in_use", "Another request with this key is in progress.");
        }
        return books.answer(key).map(first -> replay(first, digest).now()).orElseGet(() -> first(key, digest, request));
    }

    private static Reply replay(Books.Answer first, int digest) {
        return first.request() == digest
                ? first.reply()
                : Reply.error(
                        400, "idempotency_error", "idempotency_error", "This key was used with other parameters.");
    }

    private CompletableFuture<Reply> first(String key, int digest, Request request) {
        CompletableFuture<Reply> answer = api.answer(request);
        inUse.add(key);
        return answer.exceptionally(Reply::of).thenApply(reply -> {
            inUse.remove(key);
            // The rate limiter stands in front of the idempotency layer.
            if (reply.status() != 429) {
                books.save(new Books.Answer(key, digest, reply));
            }
            return reply;
        });
    }
}
