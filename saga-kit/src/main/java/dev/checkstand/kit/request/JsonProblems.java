package dev.checkstand.kit.request;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.exc.InputCoercionException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import dev.checkstand.kit.json.Json;
import dev.checkstand.kit.problem.Problem;
import java.io.IOException;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collection;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Puts Jackson's failures in the caller's terms: which field, and what is wrong with it. */
final class JsonProblems {
    private JsonProblems() {}

    static Problem explain(IOException failure) {
        String path = failure instanceof JsonMappingException mapping ? path(mapping) : "";
        String field = path.isEmpty() ? "body" : path;
        Throwable cause = Objects.requireNonNullElse(failure.getCause(), failure);
        if (cause instanceof Problem.Raised raised) {
            return within(path, raised.problem());
        }
        if (cause instanceof StreamConstraintsException limit) {
            return limit.getOriginalMessage().startsWith("Document length")
                    ? RequestLimits.jsonTooLarge()
                    : Problem.invalid(field, "has a number or a name that is too long, or is nested too deeply");
        }
        if (cause instanceof JsonParseException syntax) {
            JsonLocation at = syntax.getLocation();
            String detail = "The body is not valid JSON at line %d, column %d: %s"
                    .formatted(
                            at.getLineNr(),
                            at.getColumnNr(),
                            syntax.getOriginalMessage().replaceAll(" ?\\((for|start marker) .*", ""));
            return Problem.of(400, "MALFORMED_JSON", detail).about(field);
        }
        return Problem.invalid(field, reason(cause));
    }

    private static String reason(Throwable cause) {
        if (cause instanceof UnrecognizedPropertyException unknown) {
            return "is not a known field. Those are " + unknown.getKnownPropertyIds();
        }
        if (cause instanceof InvalidNullException) {
            return "is required";
        }
        if (cause instanceof InputCoercionException) {
            return "is out of range";
        }
        if (cause instanceof MismatchedInputException mismatch) {
            boolean missing = mismatch.getOriginalMessage().startsWith("Cannot map `null`");
            return missing ? "is required" : "must be " + describe(mismatch.getTargetType());
        }
        return cause instanceof IllegalArgumentException ? String.valueOf(cause.getMessage()) : "is not valid JSON";
    }

    private static String describe(@Nullable Class<?> type) {
        if (type == int.class || type == long.class || type == Integer.class || type == Long.class) {
            return "a whole number, with no fraction and no quotes";
        }
        if (type == boolean.class || type == Boolean.class) {
            return "true or false";
        }
        if (type == Instant.class) {
            return "a time such as 2030-01-31T12:00:00Z";
        }
        if (type != null && type.isEnum()) {
            return "one of " + Json.write(type.getEnumConstants());
        }
        if (type != null && Arrays.stream(type.getMethods()).anyMatch(m -> m.isAnnotationPresent(JsonValue.class))) {
            return "text, in quotes";
        }
        return type != null && Collection.class.isAssignableFrom(type) ? "an array" : "one JSON object";
    }

    private static Problem within(String path, Problem problem) {
        return path.isEmpty() || problem.field() == null
                ? problem
                : Problem.of(problem.status(), problem.code(), path + "." + problem.detail())
                        .about(path + "." + problem.field());
    }

    private static String path(JsonMappingException failure) {
        StringBuilder path = new StringBuilder();
        for (JsonMappingException.Reference step : failure.getPath()) {
            if (step.getFieldName() == null) {
                path.append('[').append(step.getIndex()).append(']');
            } else {
                path.append(path.isEmpty() ? "" : ".").append(step.getFieldName());
            }
        }
        return path.toString();
    }
}
