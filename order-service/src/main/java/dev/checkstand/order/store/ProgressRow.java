package dev.checkstand.order.store;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.UUID;
import org.hibernate.annotations.Immutable;

/** For reading only: {@link Orders} is the write path. */
@Entity
@Immutable
@Table(name = "progress")
class ProgressRow {
    @Id
    UUID orderId;

    String status;
    int bytes;
}
