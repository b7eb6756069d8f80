package dev.checkstand.kit.keys;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.checkstand.kit.Ids;
import dev.checkstand.kit.KitConfig;
import io.quarkus.arc.properties.IfBuildProperty;
import io.quarkus.runtime.Startup;
import io.quarkus.runtime.configuration.ConfigurationException;
import io.quarkus.security.identity.SecurityIdentity;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** The configured keys. Two entries may share a name, which is how a key is rotated without downtime. */
@Startup
@Singleton
@IfBuildProperty(name = KitConfig.REST, stringValue = "true")
class ApiKeys {
    private static final int SHORTEST_SECRET = 16;
    private static final String FORM = "CHECKSTAND_KEYS takes name:role:secret entries, separated by commas. ";

    /** By digest, so that the time of a lookup tells nothing about a secret. */
    private final Map<UUID, SecurityIdentity> holders = new HashMap<>();

    ApiKeys(@ConfigProperty(name = "checkstand.keys") Optional<List<String>> configured) {
        List<String> entries =
                configured.orElseThrow(() -> new ConfigurationException("No API key is configured. " + FORM));
        for (String entry : entries) {
            String[] parts = entry.strip().split(":", 3);
            if (parts.length != 3 || parts[0].isBlank() || !Roles.ALL.contains(parts[1])) {
                throw refusal("needs a name, a role (storefront, warehouse or operator) and a secret");
            }
            if (parts[2].length() < SHORTEST_SECRET) {
                throw refusal("needs a secret of at least " + SHORTEST_SECRET + " characters");
            }
            SecurityIdentity holder = Roles.identity(parts[0], List.of(parts[1]));
            if (holders.putIfAbsent(digest(parts[2]), holder) != null) {
                throw refusal("has the same secret as an earlier one");
            }
        }
    }

    Optional<SecurityIdentity> holderOf(String secret) {
        return Optional.ofNullable(holders.get(digest(secret)));
    }

    /** Names the entry by its place, because its text may be a secret. */
    private ConfigurationException refusal(String cause) {
        return new ConfigurationException(FORM + "Entry " + (holders.size() + 1) + " " + cause + ".");
    }

    private static UUID digest(String secret) {
        return Ids.digest(secret.getBytes(UTF_8));
    }
}
