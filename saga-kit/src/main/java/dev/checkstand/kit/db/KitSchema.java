package dev.checkstand.kit.db;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.interceptor.Interceptor;
import java.util.Collection;
import java.util.List;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.ResourceProvider;
import org.flywaydb.core.api.resource.LoadableResource;
import org.flywaydb.core.internal.resource.classpath.ClassPathResource;
import org.jspecify.annotations.Nullable;

/** Migrates the {@code saga_kit} schema, which has a Flyway history apart from the service's own. */
@Singleton
class KitSchema implements ResourceProvider {
    /** Listed, because Quarkus lets Flyway scan only for the application's own migrations. */
    private static final List<String> MIGRATIONS = List.of("V1__messaging.sql", "V2__jobs.sql");

    void migrate(@Observes @Priority(Interceptor.Priority.PLATFORM_BEFORE) StartupEvent start, DataSource dataSource) {
        Flyway.configure()
                .dataSource(dataSource)
                .schemas("saga_kit")
                .resourceProvider(this)
                .javaMigrationClassProvider(List::of)
                .load()
                .migrate();
    }

    @Override
    public @Nullable LoadableResource getResource(String name) {
        return MIGRATIONS.contains(name) ? load(name) : null;
    }

    @Override
    public Collection<LoadableResource> getResources(String prefix, String[] suffixes) {
        return MIGRATIONS.stream()
                .filter(name -> name.startsWith(prefix))
                .map(KitSchema::load)
                .toList();
    }

    private static LoadableResource load(String name) {
        return new ClassPathResource(null, "saga-kit/" + name, KitSchema.class.getClassLoader(), UTF_8);
    }
}
