package dev.checkstand.kit.request;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.KeyDeserializer;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import dev.checkstand.kit.KitConfig;
import dev.checkstand.kit.json.Json;
import dev.checkstand.kit.problem.Problem;
import io.quarkus.arc.properties.IfBuildProperty;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.ext.Provider;
import java.io.IOException;
import java.io.InputStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.util.Currency;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveResourceInfo;
import org.jboss.resteasy.reactive.server.spi.ServerMessageBodyReader;
import org.jboss.resteasy.reactive.server.spi.ServerRequestContext;

/** Reads a JSON body into a record, and guesses at nothing: see {@link JsonProblems} for what it refuses. */
@Provider
@Consumes(MediaType.APPLICATION_JSON)
@IfBuildProperty(name = KitConfig.REST, stringValue = "true")
public class RequestReader implements ServerMessageBodyReader<Record> {
    private static final ObjectMapper STRICT = Json.builder(JsonFactory.builder()
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxDocumentLength(RequestLimits.JSON_BYTES)
                            .build())
                    .build())
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
            .addModule(new SimpleModule()
                    .addDeserializer(String.class, new Text())
                    .addKeyDeserializer(String.class, new Key())
                    .addDeserializer(Currency.class, new CurrencyCode()))
            .build();

    @Override
    public boolean isReadable(Class<?> type, Type genericType, Annotation[] annotations, MediaType mediaType) {
        return type.isRecord();
    }

    @Override
    public boolean isReadable(
            Class<?> type, Type genericType, ResteasyReactiveResourceInfo method, MediaType mediaType) {
        return type.isRecord();
    }

    @Override
    public Record readFrom(Class<Record> type, Type genericType, MediaType mediaType, ServerRequestContext request) {
        return read(request.getInputStream(), type);
    }

    @Override
    public Record readFrom(
            Class<Record> type,
            Type genericType,
            Annotation[] annotations,
            MediaType mediaType,
            MultivaluedMap<String, String> headers,
            InputStream body) {
        return read(body, type);
    }

    public static <T> T read(InputStream body, Class<T> type) {
        try {
            T request = STRICT.readValue(body, type);
            if (request == null) {
                throw Problem.invalid("body", "must be a JSON object").raise();
            }
            return request;
        } catch (IOException e) {
            throw JsonProblems.explain(e).raise();
        }
    }

    /** PostgreSQL cannot store NUL, and would store half a surrogate pair as a question mark. */
    private static String storable(String text) {
        if (text.codePoints().anyMatch(c -> c == 0 || Character.getType(c) == Character.SURROGATE)) {
            throw new IllegalArgumentException("must not contain NUL or half a surrogate pair");
        }
        return text;
    }

    private static final class Text extends JsonDeserializer<String> {
        @Override
        public String deserialize(JsonParser json, DeserializationContext context) throws IOException {
            if (!json.hasToken(JsonToken.VALUE_STRING)) {
                throw new IllegalArgumentException("must be text, in quotes");
            }
            return storable(json.getText());
        }
    }

    private static final class Key extends KeyDeserializer {
        @Override
        public String deserializeKey(String key, DeserializationContext context) {
            return storable(key);
        }
    }

    private static final class CurrencyCode extends JsonDeserializer<Currency> {
        @Override
        public Currency deserialize(JsonParser json, DeserializationContext context) throws IOException {
            return Require.currency(json.getText());
        }
    }
}
