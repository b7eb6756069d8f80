package dev.checkstand.order.store;

import dev.checkstand.events.OrderId;
import dev.checkstand.kit.db.Columns;
import dev.checkstand.kit.db.Row;
import dev.checkstand.kit.db.Sql;
import dev.checkstand.order.domain.Decision;
import dev.checkstand.order.domain.Happening;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Orders' timelines. */
@Singleton
public class History implements PanacheRepositoryBase<HistoryRow, Long> {
    private record Entry(OrderId order, Happening happening) {}

    private final Sql sql;

    History(Sql sql) {
        this.sql = sql;
    }

    void append(List<Decision> decisions) {
        List<Entry> entries = new ArrayList<>();
        for (Decision decision : decisions) {
            decision.history()
                    .forEach(happening -> entries.add(new Entry(decision.order().id(), happening)));
        }
        sql.updateAll(
                """
                INSERT INTO history (order_id, at, service, event, actor, detail)
                SELECT * FROM unnest(?::uuid[], ?::timestamptz[], ?::text[], ?::text[], ?::text[], ?::text[])
                """,
                Columns.of(entries)
                        .id(entry -> entry.order().value())
                        .time(entry -> entry.happening().at())
                        .text(entry -> entry.happening().service())
                        .text(entry -> entry.happening().event())
                        .text(entry -> entry.happening().actor())
                        .text(entry -> entry.happening().detail()));
    }

    /** In the order in which things happened, which is not always the one in which they were heard of. */
    public List<Happening> of(OrderId order, int skip, int rows) {
        List<Happening> opening = sql.first("SELECT opening FROM progress WHERE order_id = ?", Row::text, order.value())
                .map(Opening::read)
                .orElse(List.of());
        List<Happening> later = find("orderId = ?1 order by at, seq", order.value())
                .project(Happening.class)
                .range(0, skip + rows - 1)
                .list();
        return Stream.concat(opening.stream(), later.stream())
                .sorted(Comparator.comparing(Happening::at))
                .skip(skip)
                .limit(rows)
                .toList();
    }
}
