package dev.checkstand.kit;

import io.quarkus.runtime.ExecutionMode;
import io.quarkus.runtime.LaunchMode;
import io.quarkus.runtime.configuration.ConfigurationException;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** Stops a packaged service that was not told where its servers are. It would otherwise try localhost for ever. */
final class RequiredSettings {
    private static final List<String> NAMES =
            List.of("quarkus.datasource.jdbc.url", "quarkus.datasource.username", "kafka.bootstrap.servers");

    private RequiredSettings() {}

    static void check(Predicate<String> isGiven) {
        // A build has no servers, and in tests and dev mode Quarkus may supply them later.
        if (ExecutionMode.current() != ExecutionMode.RUNTIME_INIT || LaunchMode.current() != LaunchMode.NORMAL) {
            return;
        }
        List<String> missing = NAMES.stream()
                .filter(isGiven.negate())
                .map(name -> name.toUpperCase(Locale.ROOT).replace('.', '_'))
                .toList();
        if (!missing.isEmpty()) {
            throw new ConfigurationException("Missing settings: " + String.join(", ", missing));
        }
    }
}
