package dev.checkstand.order.store;

import dev.checkstand.events.Seal;
import dev.checkstand.kit.db.Sql;
import io.quarkus.runtime.Startup;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.util.Optional;

/** Supplies the one {@link Seal} that all replicas share. The first to start makes it, so there is none to set up. */
class Seals {
    @Produces
    @Singleton
    @Startup
    Seal seal(Sql sql) {
        return stored(sql).orElseGet(() -> {
            Seal made = Seal.generate();
            sql.update(
                    "INSERT INTO seal (public_key, private_key) VALUES (?, ?) ON CONFLICT DO NOTHING",
                    made.publicKey(),
                    made.privateKey());
            return stored(sql).orElseThrow();
        });
    }

    private static Optional<Seal> stored(Sql sql) {
        return sql.first("SELECT public_key, private_key FROM seal", row -> new Seal(row.text(), row.text()));
    }
}
