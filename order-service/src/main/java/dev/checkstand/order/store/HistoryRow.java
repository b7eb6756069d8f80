package dev.checkstand.order.store;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

/** For reading only: {@link History#append} is the write path. */
@Entity
@Immutable
@Table(name = "history")
class HistoryRow {
    @Id
    long seq;

    UUID orderId;
    Instant at;
    String service;
    String event;

    @Nullable
    String actor;

    @Nullable
    String detail;
}
