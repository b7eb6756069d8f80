package dev.checkstand.order.domain;

import java.net.URI;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/** Where the shop wants its {@link Notice notices}: those of these types, or all if it names none. */
public record Endpoint(UUID id, URI url, String secret, List<String> types, String createdBy, Instant createdAt) {
    public boolean wants(Notice notice) {
        return types.isEmpty() || types.contains(notice.type());
    }

    /** Leaves out the secret, and the URL, which may hold one. */
    @Override
    public String toString() {
        return "endpoint " + id;
    }
}
