package dev.checkstand.inventory.store;

import dev.checkstand.inventory.domain.Movement;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

/** For reading only: {@link Stock} is the write path. */
@Entity
@Immutable
@IdClass(MovementRow.Key.class)
@Table(name = "movements")
class MovementRow {
    record Key(String sku, long number) {}

    @Id
    String sku;

    @Id
    long number;

    @Enumerated(EnumType.STRING)
    Movement.Kind kind;

    long onHandDelta;
    long reservedDelta;
    Instant at;

    @Nullable
    UUID orderId;

    @Nullable
    String actor;

    @Nullable
    String reason;
}
