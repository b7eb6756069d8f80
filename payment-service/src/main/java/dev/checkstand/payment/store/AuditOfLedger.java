package dev.checkstand.payment.store;

import dev.checkstand.kit.Ids;
import dev.checkstand.kit.db.Columns;
import dev.checkstand.kit.db.Row;
import dev.checkstand.kit.db.Sql;
import dev.checkstand.kit.paging.Page;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Goes through the ledger in stretches, so that no statement is long however many entries a wallet has. */
@Singleton
public class AuditOfLedger {
    private static final int ENTRIES_A_PAGE = 20_000;
    private static final long ALL_ENTRIES = Long.MAX_VALUE;

    /** Up to which entry of which wallet the sums have come. */
    public record Place(UUID wallet, long entry) {
        public static final Place START = new Place(Ids.FIRST, ALL_ENTRIES);

        public static Place parse(String text) {
            String[] parts = text.split(",", -1);
            return new Place(UUID.fromString(parts[0]), Long.parseLong(parts[1]));
        }

        @Override
        public String toString() {
            return wallet + "," + entry;
        }
    }

    /** Some of a wallet's entries, added up. Its stretches up to the {@code last} add up to that one's balance. */
    public record Stretch(
            String customerId, String currency, long balance, long entries, long counted, long sum, boolean last) {}

    /** An entry that names an account or an order that does not exist. */
    public record Stray(UUID id, String cause) {}

    private record Reached(Place place, Stretch stretch) {}

    private final Sql sql;

    AuditOfLedger(Sql sql) {
        this.sql = sql;
    }

    public Page<Stretch> wallets(Place after, int most) {
        List<Place> due = after.entry() == ALL_ENTRIES ? nextWallets(after.wallet(), most) : List.of(after);
        List<Reached> reached = sum(due);
        // Nothing may follow a wallet that is unfinished, because the next page goes on with it.
        long finished =
                reached.stream().takeWhile(each -> each.stretch().last()).count();
        List<Reached> page = reached.subList(0, (int) Math.min(finished + 1, reached.size()));
        return new Page<>(
                        page,
                        page.isEmpty()
                                ? null
                                : page.get(page.size() - 1).place().toString())
                .map(Reached::stretch);
    }

    /** A page covers a fixed number of entries, so on sound books it is empty and still has a next. */
    public Page<Stray> strays(long after) {
        Optional<Long> last = sql.first(
                "SELECT number FROM ledger WHERE number > ? ORDER BY number OFFSET " + ENTRIES_A_PAGE + " LIMIT 1",
                Row::int64,
                after);
        List<Stray> strays = sql.query("""
                SELECT id, cause FROM (
                    SELECT id, CASE
                        WHEN (SELECT currency FROM wallets WHERE id = debit_wallet)
                            IS DISTINCT FROM CASE debit WHEN 'WALLET' THEN currency END
                            THEN 'debits a wallet that does not exist in its currency'
                        WHEN (SELECT currency FROM wallets WHERE id = credit_wallet)
                            IS DISTINCT FROM CASE credit WHEN 'WALLET' THEN currency END
                            THEN 'credits a wallet that does not exist in its currency'
                        WHEN order_id IS DISTINCT FROM (SELECT order_id FROM payments WHERE order_id = ledger.order_id)
                            THEN 'names an order that has no payment'
                        END AS cause
                    FROM ledger WHERE number > ? AND number <= ? OFFSET 0) entries
                WHERE cause IS NOT NULL
                """, row -> new Stray(row.uuid(), row.text()), after, last.orElse(ALL_ENTRIES));
        return new Page<>(strays, last.map(String::valueOf).orElse(null));
    }

    private List<Place> nextWallets(UUID after, int most) {
        return sql.query("""
                SELECT id FROM (
                    SELECT id, sum(entries) OVER (ORDER BY id) - entries AS earlier
                    FROM (SELECT id, entries FROM wallets WHERE id > ? ORDER BY id LIMIT ?) page) counted
                WHERE earlier < ? ORDER BY id
                """, row -> new Place(row.uuid(), 0), after, most, ENTRIES_A_PAGE);
    }

    private List<Reached> sum(List<Place> places) {
        return sql.query(
                """
                SELECT wallet, wallets.*, sums.*
                FROM unnest(?::uuid[], ?::bigint[]) AS place (wallet, entry),
                LATERAL (SELECT customer_id, currency, balance, entries FROM wallets WHERE id = wallet LIMIT 1) wallets,
                LATERAL (SELECT count(*), sum(amount)::bigint, max(number) FROM (
                    (SELECT number, amount FROM ledger WHERE credit_wallet = wallet AND number > entry
                     ORDER BY number LIMIT %1$s)
                    UNION ALL
                    (SELECT number, -amount FROM ledger WHERE debit_wallet = wallet AND number > entry
                     ORDER BY number LIMIT %1$s)
                    ORDER BY number LIMIT %1$s) stretch) sums
                ORDER BY wallet
                """.formatted(ENTRIES_A_PAGE),
                AuditOfLedger::read,
                Columns.of(places).text(Place::wallet).number(Place::entry).arrays());
    }

    private static Reached read(Row row) throws SQLException {
        UUID wallet = row.uuid();
        String customer = row.text();
        String currency = row.text();
        long balance = row.int64();
        long entries = row.int64();
        long counted = row.int64();
        var stretch = new Stretch(customer, currency, balance, entries, counted, row.int64(), counted < ENTRIES_A_PAGE);
        return new Reached(new Place(wallet, stretch.last() ? ALL_ENTRIES : row.int64()), stretch);
    }
}
