package dev.checkstand.kit;

import io.smallrye.config.ConfigSourceContext;
import io.smallrye.config.ConfigSourceFactory;
import io.smallrye.config.ConfigValue;
import io.smallrye.config.PropertiesConfigSource;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.config.spi.ConfigSource;

/** Settings that follow from whether another one is given, which a properties file cannot express. */
public class DerivedSettings implements ConfigSourceFactory {
    private static final int BELOW_THE_APPLICATION = 150;

    @Override
    public Iterable<ConfigSource> getConfigSources(ConfigSourceContext context) {
        RequiredSettings.check(name -> isGiven(context, name));
        boolean consumes = isGiven(context, "checkstand.inbox.topics");
        boolean hasCollector = isGiven(context, "otel.exporter.otlp.endpoint");
        return List.of(new PropertiesConfigSource(
                Map.of(
                        "mp.messaging.incoming.inbox.enabled", String.valueOf(consumes),
                        "checkstand.no-collector", String.valueOf(!hasCollector)),
                "saga-kit",
                BELOW_THE_APPLICATION));
    }

    private static boolean isGiven(ConfigSourceContext context, String name) {
        ConfigValue value = context.getValue(name);
        return value != null && value.getValue() != null && !value.getValue().isEmpty();
    }
}
