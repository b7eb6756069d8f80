package dev.checkstand.inventory.store;

import dev.checkstand.events.Sku;
import dev.checkstand.inventory.domain.Movement;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Reads a SKU's history. */
@Singleton
public class Movements implements PanacheRepositoryBase<MovementRow, MovementRow.Key> {
    public record PastMovement(
            long number,
            Instant at,
            Movement.Kind kind,
            long onHandDelta,
            long reservedDelta,
            @Nullable UUID orderId,
            @Nullable String actor,
            @Nullable String reason) {}

    /** Oldest first. */
    public List<PastMovement> after(Sku sku, long number, int rows) {
        return page("sku = ?1 and number > ?2 order by number", sku, number, rows);
    }

    /** Newest first. */
    public List<PastMovement> before(Sku sku, long number, int rows) {
        return page("sku = ?1 and number < ?2 order by number desc", sku, number, rows);
    }

    private List<PastMovement> page(String query, Sku sku, long number, int rows) {
        return find(query, sku.value(), number)
                .project(PastMovement.class)
                .range(0, rows - 1)
                .list();
    }
}
