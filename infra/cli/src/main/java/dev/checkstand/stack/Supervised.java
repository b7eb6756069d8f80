package dev.checkstand.stack;

import dev.checkstand.servers.Child;
import dev.checkstand.servers.StartFailure;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A part of the stack, kept running by a thread of its own. A test can also crash it, or keep it down. */
public final class Supervised {
    private static final Duration FIRST_PAUSE = Duration.ofMillis(200);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(10);
    private static final Duration TIME_TO_RETURN = Duration.ofMinutes(5);

    private final Part part;
    private final Consumer<String> progress;
    private final Runnable pidChanged;
    private final CompletableFuture<Void> firstStart = new CompletableFuture<>();

    private volatile @Nullable Child child;
    private volatile @Nullable Child readyChild;
    private volatile boolean held;
    private volatile boolean retired;

    Supervised(Part part, Consumer<String> progress, Runnable pidChanged) {
        this.part = part;
        this.progress = progress;
        this.pidChanged = pidChanged;
    }

    /** Kills the process, as kill -9 does. It is then started again. */
    public void kill() {
        current().ifPresent(Child::kill);
    }

    /** Kills the process, and starts no other until {@link #release}. */
    public synchronized void holdDown() {
        held = true;
        kill();
    }

    /** Ends {@link #holdDown}, without waiting for the new process. */
    public synchronized void release() {
        held = false;
        notifyAll();
    }

    /** Sends a signal by its name: STOP freezes the process, CONT wakes it, and TERM restarts it gracefully. */
    public void signal(String signal) {
        current().ifPresent(running -> running.signal(signal));
    }

    /** Before the stack starts: something else serves this part's ports, so no process is to be run. */
    public void leaveToOthers() {
        retire();
        firstStart.complete(null);
    }

    public void awaitReady() {
        Instant deadline = Instant.now().plus(TIME_TO_RETURN);
        while (Optional.ofNullable(readyChild).filter(Child::isAlive).isEmpty()) {
            if (Instant.now().isAfter(deadline)) {
                throw new StartFailure(part.name() + " has not come back.");
            }
            LockSupport.parkNanos(FIRST_PAUSE.toNanos());
        }
    }

    public Optional<Long> pid() {
        return current().map(Child::pid);
    }

    Part part() {
        return part;
    }

    /** Completes when the part is first ready, or fails with the reason why it was not. */
    CompletableFuture<Void> firstStart() {
        return firstStart;
    }

    void begin() {
        var thread = new Thread(this::supervise, "supervise-" + part.name());
        thread.setDaemon(true);
        thread.start();
    }

    /** Starts nothing from now on. */
    void retire() {
        retired = true;
    }

    synchronized void stop() {
        notifyAll();
        current().ifPresent(Child::close);
    }

    private void supervise() {
        Duration pause = FIRST_PAUSE;
        while (!retired) {
            try {
                runOnce();
                pause = FIRST_PAUSE;
            } catch (IOException | InterruptedException | RuntimeException e) {
                String cause = e instanceof StartFailure
                        ? String.valueOf(e.getMessage())
                        : part.name() + " could not start: " + e;
                if (retired || firstStart.completeExceptionally(new StartFailure(cause))) {
                    return;
                }
                report(cause);
                pause = pause.compareTo(LONGEST_PAUSE.dividedBy(2)) < 0 ? pause.multipliedBy(2) : LONGEST_PAUSE;
            }
            child = null;
            if (held || !pause.equals(FIRST_PAUSE)) {
                pidChanged.run();
            }
            LockSupport.parkNanos(pause.toNanos());
        }
    }

    private void runOnce() throws IOException, InterruptedException {
        Child launched;
        // Under the lock, so that stop() and holdDown() see every process that was launched.
        synchronized (this) {
            while (held && !retired) {
                wait();
            }
            if (retired) {
                return;
            }
            launched = part.program().launch();
            child = launched;
        }
        pidChanged.run();
        readyChild = launched.awaitReady(part.program()::isReady);
        report(part.name() + " is ready");
        firstStart.complete(null);
        int status = launched.awaitExit();
        report(part.name() + " exited with status " + status + (held ? "" : ", and is being restarted"));
    }

    private void report(String news) {
        if (!retired) {
            progress.accept(news);
        }
    }

    private Optional<Child> current() {
        return Optional.ofNullable(child);
    }
}
