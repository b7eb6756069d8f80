package dev.checkstand.kit.db;

import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.inject.Singleton;
import jakarta.transaction.Status;
import jakarta.transaction.Synchronization;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/** JTA transactions that rerun after a lost race. The work must therefore do nothing outside the database. */
@Singleton
public class Transactions {
    private static final int ATTEMPTS = 10;

    private final TransactionSynchronizationRegistry registry;
    private final Sql sql;

    Transactions(TransactionSynchronizationRegistry registry, Sql sql) {
        this.sql = sql;
        this.registry = registry;
    }

    /** Runs the work in the current transaction, or else in a new one. */
    public <T> T call(Supplier<T> work) {
        if (isOpen()) {
            return work.get();
        }
        for (int attempt = 1; ; attempt++) {
            try {
                return QuarkusTransaction.requiringNew().call(work::get);
            } catch (RuntimeException e) {
                if (attempt == ATTEMPTS || !Failures.lostRace(e)) {
                    throw e;
                }
                LockSupport.parkNanos(ThreadLocalRandom.current().nextLong(TimeUnit.MILLISECONDS.toNanos(attempt)));
            }
        }
    }

    /**
     * Like {@link #call}, and consecutive {@link Sql#write writes} share one round trip. They are sent before the next
     * statement that goes through {@link Sql}, so the work must not read them back any other way.
     */
    public <T> T callGathering(Supplier<T> work) {
        return call(() -> sql.gathering(work));
    }

    public void run(Runnable work) {
        call(() -> {
            work.run();
            return true;
        });
    }

    /** Runs the action once the current transaction has committed, and never if it rolls back. */
    public void afterCommit(Runnable action) {
        registry.registerInterposedSynchronization(new Synchronization() {
            @Override
            public void beforeCompletion() {}

            @Override
            public void afterCompletion(int status) {
                if (status == Status.STATUS_COMMITTED) {
                    action.run();
                }
            }
        });
    }

    public void requireOpen(String action) {
        if (!isOpen()) {
            throw new IllegalStateException(action + " needs a transaction");
        }
    }

    /** Guards a network call: a slow peer must never be able to hold locks and a connection. */
    public void requireNone(String action) {
        if (isOpen()) {
            throw new IllegalStateException(action + " must not happen inside a transaction");
        }
    }

    private boolean isOpen() {
        return registry.getTransactionStatus() != Status.STATUS_NO_TRANSACTION;
    }
}
