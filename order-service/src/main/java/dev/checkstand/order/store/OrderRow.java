package dev.checkstand.order.store;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.UUID;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

/** What an order can be found by. For reading only: {@link Orders} is the write path. */
@Entity
@Immutable
@Table(name = "orders")
class OrderRow {
    @Id
    UUID id;

    @Nullable
    String customerId;

    @Nullable
    String reference;
}
