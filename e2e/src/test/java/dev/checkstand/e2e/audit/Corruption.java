package dev.checkstand.e2e.audit;

import static dev.checkstand.audit.Finding.Kind.DEAD_LETTER;
import static dev.checkstand.audit.Finding.Kind.LEDGER;
import static dev.checkstand.audit.Finding.Kind.ORDER_TOTALS;
import static dev.checkstand.audit.Finding.Kind.ORPHAN;
import static dev.checkstand.audit.Finding.Kind.OVERDUE;
import static dev.checkstand.audit.Finding.Kind.PAYMENT;
import static dev.checkstand.audit.Finding.Kind.RESERVATION;
import static dev.checkstand.audit.Finding.Kind.STOCK_HOLDS;
import static dev.checkstand.audit.Finding.Kind.STOCK_TOTALS;
import static dev.checkstand.audit.Finding.Kind.WALLET;
import static dev.checkstand.client.Service.INVENTORY;
import static dev.checkstand.client.Service.ORDERS;
import static dev.checkstand.client.Service.PAYMENTS;

import dev.checkstand.audit.Finding;
import dev.checkstand.client.Service;
import java.util.List;

/** A way to falsify one fact of a {@link Scene}, and the finding that must follow. */
record Corruption(String name, Finding.Kind kind, String subject, String detail, Service service, String sql) {
    static final List<Corruption> ALL = List.of(
            new Corruption(
                    "a price",
                    ORDER_TOTALS,
                    "$order",
                    "add up to 404",
                    ORDERS,
                    "UPDATE orders SET purchase = jsonb_set(purchase::jsonb, '{lines,0,2}', '101') WHERE id = '$order'"),
            new Corruption(
                    "a lost shipment",
                    ORDER_TOTALS,
                    "$order",
                    "shipped=0",
                    ORDERS,
                    "DELETE FROM amendments WHERE order_id = '$order' AND kind = 'SHIPMENT'"),
            new Corruption(
                    "a return's refund",
                    ORDER_TOTALS,
                    "$order",
                    "leave 350",
                    ORDERS,
                    "UPDATE amendments SET amendment = jsonb_set(amendment::jsonb, '{refund}', '50') WHERE order_id = '$order' AND kind = 'RETURN'"),
            new Corruption(
                    "an order's status",
                    PAYMENT,
                    "$order",
                    "has heard of 0 paid",
                    ORDERS,
                    "UPDATE progress SET state = jsonb_set(state::jsonb, '{status}', '\"CANCELLED\"') || jsonb_build_object('payment', state::jsonb -> 'payment' || '{\"standing\": \"VOIDED\", \"paid\": 0, \"refunded\": 0}') WHERE order_id = '$order'"),
            new Corruption(
                    "an answer that never comes",
                    OVERDUE,
                    "$order",
                    "inventory",
                    ORDERS,
                    "UPDATE progress SET state = jsonb_set(state::jsonb, '{stock,answered}', '0') || '{\"reminder\": {\"since\": \"2000-01-01T00:00:00Z\", \"sent\": 0, \"next\": \"2999-01-01T00:00:00Z\"}}' WHERE order_id = '$order'"),
            new Corruption(
                    "a lost order",
                    ORPHAN,
                    "$order",
                    "has a payment",
                    ORDERS,
                    "DELETE FROM progress WHERE order_id = '$order'"),
            new Corruption(
                    "a lost reservation",
                    RESERVATION,
                    "$order",
                    "no reservation",
                    INVENTORY,
                    "DELETE FROM reservations WHERE order_id = '$order'"),
            new Corruption(
                    "a reservation's status",
                    RESERVATION,
                    "$order",
                    "RELEASED",
                    INVENTORY,
                    "UPDATE reservations SET status = 'RELEASED' WHERE order_id = '$order'"),
            new Corruption(
                    "a reservation's returns",
                    RESERVATION,
                    "$order",
                    "-1 restocked",
                    INVENTORY,
                    "UPDATE reservations SET items = jsonb_set(items::jsonb, '{0,restocked}', '0') WHERE order_id = '$order'"),
            new Corruption(
                    "the count on hand",
                    STOCK_TOTALS,
                    "$sku",
                    "shows 10 on hand",
                    INVENTORY,
                    "UPDATE stock SET on_hand = on_hand + 1 WHERE sku = '$sku'"),
            new Corruption(
                    "a lost movement",
                    STOCK_TOTALS,
                    "$sku",
                    "after 3 movements",
                    INVENTORY,
                    "DELETE FROM movement_runs WHERE sku = '$sku' AND kind = 'RESTOCKED'"),
            new Corruption(
                    "a movement too many",
                    STOCK_TOTALS,
                    "$sku",
                    "leave out",
                    INVENTORY,
                    "INSERT INTO movement_runs (sku, last, kind, on_hand_deltas, reserved_deltas) VALUES ('$sku', 5, 'ADJUSTED', '{1}', '{0}')"),
            new Corruption(
                    "a hold taken twice, with its movement",
                    STOCK_HOLDS,
                    "$sku",
                    "shows 6 reserved, but its reservations hold 2",
                    INVENTORY,
                    """
                    INSERT INTO movement_runs (sku, last, kind, on_hand_deltas, reserved_deltas, order_ids)
                    VALUES ('$sku', 5, 'RESERVED', '{0}', '{4}', '{$order}');
                    UPDATE stock SET reserved = 6, movements = 5 WHERE sku = '$sku'
                    """),
            new Corruption(
                    "a lost SKU", STOCK_HOLDS, "$sku", "hold 2", INVENTORY, "DELETE FROM stock WHERE sku = '$sku'"),
            new Corruption(
                    "a lost payment",
                    PAYMENT,
                    "$order",
                    "no payment",
                    PAYMENTS,
                    "DELETE FROM payments WHERE order_id = '$order'"),
            new Corruption(
                    "a payment's refund",
                    PAYMENT,
                    "$order",
                    "owes 300, but the shop keeps 400",
                    PAYMENTS,
                    "UPDATE payments SET refunded = 0 WHERE order_id = '$order'"),
            new Corruption(
                    "a balance",
                    WALLET,
                    "$customer",
                    "shows GBP 701",
                    PAYMENTS,
                    "UPDATE wallets SET balance = balance + 1 WHERE customer_id = '$customer'"),
            new Corruption(
                    "a lost deposit",
                    WALLET,
                    "$customer",
                    "has -300",
                    PAYMENTS,
                    "DELETE FROM ledger USING wallets WHERE customer_id = '$customer' AND credit_wallet = wallets.id AND kind = 'DEPOSIT'"),
            new Corruption(
                    "a charge made twice, with its entry", LEDGER, "$order", "the ledger says 800", PAYMENTS, """
                    INSERT INTO ledger (id, kind, currency, amount, debit, debit_wallet, credit, order_id)
                    SELECT gen_random_uuid(), kind, currency, amount, debit, debit_wallet, credit, order_id
                    FROM ledger WHERE order_id = '$order' AND kind = 'CHARGE';
                    UPDATE wallets SET balance = balance - 400, entries = entries + 1 WHERE customer_id = '$customer'
                    """),
            new Corruption(
                    "an entry with one side",
                    LEDGER,
                    "$order",
                    "credits a wallet",
                    PAYMENTS,
                    "INSERT INTO ledger (id, kind, currency, amount, debit, credit) VALUES ('$order', 'DEPOSIT', 'GBP', 5, 'FUNDING', 'WALLET')"),
            new Corruption("a dead letter", DEAD_LETTER, "$order", "waits in payments", PAYMENTS, """
                    INSERT INTO saga_kit.dead_letters (id, digest, direction, topic, kafka_partition, kafka_offset, headers, cause)
                    VALUES ('$order', '$order', 'INCOMING', 'checkstand.orders', 0, 0, '{}', E'\\033[2J schwer lesbar ключ')
                    """));
}
