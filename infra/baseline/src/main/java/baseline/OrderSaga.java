package baseline;

/** The order of the transactions, and the compensation. */
record OrderSaga(Transactions tx, Step step) implements Saga {
    @Override
    public String place(String id, Order order) {
        step.run("insert", () -> tx.insert(id, order));
        boolean reserved = step.run("reserve", () -> tx.reserve(id, order));
        boolean paid = reserved && step.run("debit", () -> tx.debit(id, order));
        if (reserved && !paid) {
            step.run("release", () -> tx.release(id));
        }
        String status = paid ? "CONFIRMED" : "REJECTED";
        step.run("settle", () -> tx.settle(id, status));
        return status;
    }
}
