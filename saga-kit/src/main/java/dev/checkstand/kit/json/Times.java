package dev.checkstand.kit.json;

import com.ethlo.time.ITU;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.Module;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;

/** RFC 3339 times. An order meets about twenty, and the JDK's formatter takes many times as long as ITU. */
public final class Times {
    private Times() {}

    public static String format(Instant time) {
        return ITU.formatUtc(
                time.atOffset(ZoneOffset.UTC), time.get(ChronoField.NANO_OF_SECOND) % 1_000_000 == 0 ? 3 : 9);
    }

    public static Instant parse(String text) {
        return ITU.parseDateTime(text).toInstant();
    }

    static Module module() {
        return new SimpleModule("rfc3339")
                .addSerializer(Instant.class, new Writer())
                .addDeserializer(Instant.class, new Reader());
    }

    private static final class Writer extends JsonSerializer<Instant> {
        @Override
        public void serialize(Instant time, JsonGenerator json, SerializerProvider provider) throws IOException {
            json.writeString(format(time));
        }
    }

    private static final class Reader extends JsonDeserializer<Instant> {
        @Override
        public Instant deserialize(JsonParser json, DeserializationContext context) throws IOException {
            return parse(json.getText());
        }
    }
}
