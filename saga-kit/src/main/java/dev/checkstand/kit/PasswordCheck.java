package dev.checkstand.kit;

import io.quarkus.flyway.FlywayConfigurationCustomizer;
import io.quarkus.runtime.configuration.ConfigurationException;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.flywaydb.core.api.configuration.FluentConfiguration;

/**
 * Stops a service whose database refuses its password. Only the server knows whether one is needed. This runs as
 * Flyway is set up, because the service's migrations make the first connection, before any startup observer.
 */
@Singleton
class PasswordCheck implements FlywayConfigurationCustomizer {
    private static final String INVALID_PASSWORD = "28P01";

    /** What the driver gives when it has no password to send, and also when the server lacks TLS. */
    private static final String CONNECTION_REJECTED = "08004";

    private final DataSource dataSource;

    PasswordCheck(DataSource dataSource) {
        this.dataSource = dataSource;
    }

    /** Any other failure is left to Flyway, which waits for a server that is not up yet. */
    @Override
    public void customize(FluentConfiguration flyway) {
        try {
            dataSource.getConnection().close();
        } catch (SQLException e) {
            String cause = String.valueOf(e.getMessage());
            if (INVALID_PASSWORD.equals(e.getSQLState())
                    || (CONNECTION_REJECTED.equals(e.getSQLState()) && cause.contains("password"))) {
                // Not chained, since Quarkus reports only the root cause.
                throw new ConfigurationException("QUARKUS_DATASOURCE_PASSWORD is missing or wrong: " + cause);
            }
        }
    }
}
