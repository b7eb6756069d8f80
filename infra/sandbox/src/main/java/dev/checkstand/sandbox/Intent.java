package dev.checkstand.sandbox;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A PaymentIntent with its charge, refunds and dispute, as the journal keeps it. */
final class Intent {
    record Refund(String id, long amount, String status, Map<String, String> metadata) {
        Refund as(String newStatus) {
            return new Refund(id, amount, newStatus, metadata);
        }
    }

    String id = "";
    String secret = "";
    long amount;
    String currency = "";
    Map<String, String> metadata = Map.of();
    boolean redirects;
    String status = "";
    Behaviour behaviour = Behaviour.SUCCEED;

    @Nullable
    String method;

    @Nullable
    String declineCode;

    @Nullable
    String dispute;

    List<Refund> refunds = new ArrayList<>();
    boolean dark;
    boolean muted;

    /** The calls on which a behaviour that fails once has already failed. */
    Set<String> stumbled = new HashSet<>();

    String orderId() {
        return metadata.getOrDefault("order_id", id);
    }

    boolean is(String... statuses) {
        return List.of(statuses).contains(status);
    }

    long received() {
        return is("succeeded") ? amount : 0;
    }

    long refunded(String... statuses) {
        return refunds.stream()
                .filter(refund -> List.of(statuses).contains(refund.status()))
                .mapToLong(Refund::amount)
                .sum();
    }

    long refundable() {
        return received() - refunded("succeeded", "pending");
    }
}
