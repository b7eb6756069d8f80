package baseline;

import dev.dbos.transact.DBOS;
import dev.dbos.transact.config.DBOSConfig;
import dev.dbos.transact.context.WorkflowOptions;
import dev.dbos.transact.workflow.StepOptions;
import dev.dbos.transact.workflow.Workflow;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import javax.sql.DataSource;

/** The saga as a DBOS workflow whose id is the idempotency key. */
public final class DbosSaga implements Saga {
    private static final int ATTEMPTS = 10;
    private static final Duration FIRST_RETRY = Duration.ofMillis(50);

    private final Saga body;

    private DbosSaga(Saga body) {
        this.body = body;
    }

    @Override
    @Workflow
    public String place(String id, Order order) {
        return body.place(id, order);
    }

    /**
     * With checkpoints, each transaction is a DBOS step. Without, DBOS records only the workflow's
     * start and result; recovery repeats every transaction, and each returns its first answer.
     */
    static Saga launch(Transactions tx, DataSource systemDatabase, boolean checkpoints) {
        var dbos = new DBOS(DBOSConfig.defaults("order-saga").withDataSource(systemDatabase));
        Step step = checkpoints ? checkpointed(dbos) : retried();
        Saga workflow = dbos.registerProxy(Saga.class, new DbosSaga(new OrderSaga(tx, step)));
        dbos.launch();
        return (id, order) -> {
            try (var context = new WorkflowOptions(id).setContext()) {
                return workflow.place(id, order);
            }
        };
    }

    private static Step checkpointed(DBOS dbos) {
        return (name, transaction) ->
                dbos.runStep(transaction::getAsBoolean, new StepOptions(name, ATTEMPTS, FIRST_RETRY, 2));
    }

    private static Step retried() {
        return (name, transaction) -> {
            for (int attempt = 1; attempt < ATTEMPTS; attempt++) {
                try {
                    return transaction.getAsBoolean();
                } catch (IllegalStateException e) {
                    LockSupport.parkNanos(FIRST_RETRY.toNanos() << (attempt - 1));
                }
            }
            return transaction.getAsBoolean();
        };
    }
}
