package dev.checkstand.order.store;

import dev.checkstand.kit.json.Json;
import dev.checkstand.order.domain.Happening;
import java.util.List;

/** The column that has an order's timeline until it left PENDING: lines of JSON, so that SQL can append to it. */
final class Opening {
    private Opening() {}

    static String write(List<Happening> happenings) {
        StringBuilder lines = new StringBuilder();
        happenings.forEach(happening -> lines.append(Json.write(happening)).append('\n'));
        return lines.toString();
    }

    static List<Happening> read(String lines) {
        return lines.lines().map(line -> Json.read(line, Happening.class)).toList();
    }
}
