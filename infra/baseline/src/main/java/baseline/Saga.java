package baseline;

import java.util.function.BooleanSupplier;

/** Settles an order and returns CONFIRMED or REJECTED. */
public interface Saga {
    String place(String id, Order order);

    /** How one transaction is run: directly, or as a checkpointed step. */
    interface Step {
        Step DIRECT = (name, transaction) -> transaction.getAsBoolean();

        boolean run(String name, BooleanSupplier transaction);
    }
}
