package dev.checkstand.kit.idempotency;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.checkstand.kit.Ids;
import dev.checkstand.kit.json.Json;
import dev.checkstand.kit.problem.Problem;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A request under an idempotency key, with the fingerprint and the size of what it asks for. */
public record Keyed<R>(String key, UUID fingerprint, int bytes, R request) {
    public static final String HEADER = "Idempotency-Key";

    private static final int LONGEST = 255;

    /**
     * @param header the header's value, bare or quoted
     * @param operation tells this call and its target from others with the same content
     * @param content the parsed body, so that spacing and field order do not count
     */
    public static <R> Keyed<R> of(@Nullable String header, String operation, Object content, R request) {
        if (header == null) {
            throw Problem.of(400, "IDEMPOTENCY_KEY_MISSING", "This call needs an " + HEADER + " header, such as a UUID")
                    .about(HEADER)
                    .raise();
        }
        boolean quoted = header.length() > 1 && header.startsWith("\"") && header.endsWith("\"");
        String key = quoted ? header.substring(1, header.length() - 1) : header;
        if (key.isBlank() || key.length() > LONGEST) {
            throw Problem.invalid(HEADER, "must have 1 to " + LONGEST + " characters")
                    .raise();
        }
        byte[] json = Json.write(content).getBytes(UTF_8);
        return new Keyed<>(key, Ids.digest(operation.getBytes(UTF_8), json), json.length, request);
    }
}
