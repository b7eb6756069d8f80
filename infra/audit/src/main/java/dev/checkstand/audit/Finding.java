package dev.checkstand.audit;

/**
 * Something that is wrong.
 *
 * @param subject the SKU, the customer, or the id of the order, ledger entry or dead letter
 * @param detail it can quote users' text
 */
public record Finding(Kind kind, String subject, String detail) {
    public enum Kind {
        /** An order's figures are not the sum of its lines, or of its shipments, cancellations, returns and refunds. */
        ORDER_TOTALS,
        /** An order and its reservation disagree. */
        RESERVATION,
        /** An order and its payment disagree. */
        PAYMENT,
        /** An order has waited too long for another service. */
        OVERDUE,
        /** A reservation, a payment or an amendment names an order that does not exist. */
        ORPHAN,
        /** A SKU's totals are not the sum of its movements. */
        STOCK_TOTALS,
        /** A SKU's reserved units are not the sum of its reservations' holds. */
        STOCK_HOLDS,
        /** A customer's balance is negative, or is not the sum of their ledger entries. */
        WALLET,
        /** The ledger does not sum to zero, or disagrees with an order's payment. */
        LEDGER,
        /** An order's refund has failed, and waits for an operator. */
        FAILED_REFUND,
        /** A dead letter waits for an operator. */
        DEAD_LETTER
    }
}
