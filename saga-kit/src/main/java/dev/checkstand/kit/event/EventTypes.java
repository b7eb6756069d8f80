package dev.checkstand.kit.event;

import dev.checkstand.kit.KitConfig;
import jakarta.inject.Singleton;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Names event types after their classes: {@code OrderPlaced} is {@code PREFIX.OrderPlaced.v1}, and
 * {@code OrderPlacedV2} is {@code PREFIX.OrderPlaced.v2}.
 */
@Singleton
public class EventTypes {
    private static final Pattern CLASS_NAME = Pattern.compile("(.+?)(?:V(\\d+))?");

    private final ClassValue<String> names;

    EventTypes(KitConfig.Events config) {
        names = new ClassValue<>() {
            @Override
            protected String computeValue(Class<?> type) {
                Matcher name = CLASS_NAME.matcher(type.getSimpleName());
                if (!name.matches()) {
                    throw new IllegalArgumentException("an event's class needs a name");
                }
                return config.typePrefix() + "." + name.group(1) + ".v" + (name.group(2) == null ? 1 : name.group(2));
            }
        };
    }

    public String nameOf(Class<?> type) {
        return names.get(type);
    }

    /** A type's name without its version. */
    public static String family(String name) {
        int version = name.lastIndexOf(".v");
        return version < 0 ? name : name.substring(0, version);
    }
}
