package dev.checkstand.payment.store;

import dev.checkstand.kit.db.Sql;
import dev.checkstand.payment.domain.Entry;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Currency;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The ledger by time, for the accountants. A wallet appears by its id, so nothing here names a customer. */
@Singleton
public class Journal {
    private static final int PAGE = 2_000;

    public record Line(
            long number,
            Instant at,
            UUID id,
            Entry.Kind kind,
            Currency currency,
            long amount,
            String debit,
            String credit,
            @Nullable String orderId) {}

    private final Sql sql;

    Journal(Sql sql) {
        this.sql = sql;
    }

    /** The first page is read now, and each later one when it is asked for. Nothing is held open between them. */
    public Stream<List<Line>> pages(Instant from, Instant until) {
        return Stream.iterate(after(from, 0, until), page -> !page.isEmpty(), page -> {
            Line last = page.get(page.size() - 1);
            return after(last.at(), last.number(), until);
        });
    }

    private List<Line> after(Instant at, long number, Instant until) {
        return sql.query(
                """
                SELECT number, at, id, kind, currency, amount,
                       concat_ws(':', debit, debit_wallet), concat_ws(':', credit, credit_wallet), order_id::text
                  FROM ledger WHERE (at, number) > (?, ?) AND at < ? ORDER BY at, number LIMIT ?
                """,
                row -> new Line(
                        row.int64(),
                        row.instant(),
                        row.uuid(),
                        Entry.Kind.valueOf(row.text()),
                        Currency.getInstance(row.text()),
                        row.int64(),
                        row.text(),
                        row.text(),
                        row.textOrNull()),
                at,
                number,
                until,
                PAGE);
    }
}
