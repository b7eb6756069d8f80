package dev.checkstand.order.store;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import dev.checkstand.kit.json.Json;
import dev.checkstand.order.domain.Happening;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The column that has an order's timeline until it left PENDING: lines of JSON, so that SQL can append to it. */
final class Opening {
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    @JsonPropertyOrder({"at", "service", "event", "actor", "detail"})
    private record Line(
            Instant at,
            String service,
            String event,
            @Nullable String actor,
            @Nullable String detail) {}

    private Opening() {}

    static String write(List<Happening> happenings) {
        StringBuilder lines = new StringBuilder();
        for (Happening it : happenings) {
            lines.append(Json.write(new Line(it.at(), it.service(), it.event(), it.actor(), it.detail())))
                    .append('\n');
        }
        return lines.toString();
    }

    static List<Happening> read(String lines) {
        return lines.lines()
                .map(line -> Json.read(line, Line.class))
                .map(it -> new Happening(it.at(), it.service(), it.event(), it.actor(), it.detail()))
                .toList();
    }
}
