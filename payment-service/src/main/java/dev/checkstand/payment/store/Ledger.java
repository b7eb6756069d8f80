package dev.checkstand.payment.store;

import dev.checkstand.kit.Ids;
import dev.checkstand.kit.db.Columns;
import dev.checkstand.kit.db.Sql;
import dev.checkstand.payment.domain.Account;
import dev.checkstand.payment.domain.Balance;
import dev.checkstand.payment.domain.Books;
import dev.checkstand.payment.domain.Entry;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;

/** The one write path for wallets and the ledger: lock, post to the {@link Books}, save. */
@Singleton
public class Ledger {
    private static final String LOCK = """
            SELECT id, customer_id, currency, balance, entries
              FROM wallets JOIN %s AS wanted (customer_id, currency)
                   USING (customer_id, currency)
             ORDER BY wallets.customer_id, wallets.currency FOR NO KEY UPDATE OF wallets
            """.formatted(Columns.rows("text, text"));
    private static final String UPDATE = """
            UPDATE wallets SET balance = new.balance, entries = new.entries
              FROM %s AS new (id, balance, entries)
             WHERE wallets.id = new.id
            """.formatted(Columns.rows("uuid, bigint, bigint"));
    private static final String APPEND =
            """
            INSERT INTO ledger (id, kind, currency, amount, debit, debit_wallet, credit, credit_wallet, order_id, actor)
            SELECT * FROM %s AS new
            """.formatted(Columns.rows("uuid, text, text, bigint, text, uuid, text, uuid, uuid, text"));

    /** Locked books, and the ids by which the ledger knows their wallets. */
    public record Open(Books books, Map<Account.Wallet, UUID> ids) {}

    private record Stored(UUID id, Balance balance) {}

    private record Posted(UUID id, Entry entry) {}

    private final Sql sql;

    Ledger(Sql sql) {
        this.sql = sql;
    }

    /** Locks in key order, so that opposite transfers cannot deadlock. Payments are locked first. */
    public Open lock(Set<Account.Wallet> wallets) {
        List<Stored> found = wallets.isEmpty()
                ? List.of()
                : sql.query(
                        LOCK,
                        row -> new Stored(row.uuid(), Wallets.read(row)),
                        Columns.of(wallets)
                                .text(Account.Wallet::customerId)
                                .text(Account.Wallet::currency)
                                .arrays());
        return new Open(
                new Books(found.stream().map(Stored::balance).toList()),
                found.stream().collect(Collectors.toMap(each -> each.balance().wallet(), Stored::id)));
    }

    /** Returns the ids of the entries, in the order in which they were posted. */
    public List<UUID> save(Open open) {
        Map<Account.Wallet, UUID> ids = new HashMap<>(open.ids());
        List<Stored> created = new ArrayList<>();
        List<Stored> changed = new ArrayList<>();
        for (Account.Wallet wallet : Entry.wallets(open.books().entries())) {
            List<Stored> rows = ids.containsKey(wallet) ? changed : created;
            rows.add(new Stored(
                    ids.computeIfAbsent(wallet, key -> Ids.next()), open.books().balance(wallet)));
        }
        // A wallet that did not exist could not be locked. Of two who create it, one fails here and is rerun.
        sql.updateAll(
                """
                INSERT INTO wallets (id, balance, entries, customer_id, currency)
                SELECT * FROM unnest(?::uuid[], ?::bigint[], ?::bigint[], ?::text[], ?::text[]) ORDER BY 4, 5
                """,
                totals(created)
                        .text(each -> each.balance().wallet().customerId())
                        .text(each -> each.balance().wallet().currency()));
        sql.updateAll(UPDATE, totals(changed));
        return append(open.books().entries(), ids);
    }

    private List<UUID> append(List<Entry> entries, Map<Account.Wallet, UUID> wallets) {
        List<Posted> posted =
                entries.stream().map(entry -> new Posted(Ids.next(), entry)).toList();
        sql.updateAll(
                APPEND,
                Columns.of(posted)
                        .id(Posted::id)
                        .text(each -> each.entry().kind())
                        .text(each -> each.entry().money().currency())
                        .number(each -> each.entry().money().amount())
                        .text(each -> name(each.entry().debit()))
                        .id(each -> wallets.get(each.entry().debit()))
                        .text(each -> name(each.entry().credit()))
                        .id(each -> wallets.get(each.entry().credit()))
                        .id(each -> each.entry().orderId() == null
                                ? null
                                : each.entry().orderId().value())
                        .text(each -> each.entry().actor()));
        return posted.stream().map(Posted::id).toList();
    }

    private static String name(Account account) {
        return account instanceof Account.Shop shop ? shop.name() : "WALLET";
    }

    private static Columns<Stored> totals(List<Stored> wallets) {
        return Columns.of(wallets)
                .id(Stored::id)
                .number(each -> each.balance().amount())
                .number(each -> each.balance().entries());
    }
}
