package dev.checkstand.audit;

/**
 * What an audit has covered and found, so far or in the end.
 *
 * @param inFlight orders that await an answer and are not overdue, of which only the settled part was checked
 * @param inReview orders that stand in front of an operator
 * @param shortfalls SKUs with fewer units on hand than reserved, as recorded damage or a restore can leave them
 * @param repaired orders that were wrong, and came right after they were restated
 */
public record Report(
        long orders,
        long skus,
        long wallets,
        long inFlight,
        long inReview,
        long shortfalls,
        long repaired,
        long findings) {
    public boolean holds() {
        return findings == 0;
    }
}
