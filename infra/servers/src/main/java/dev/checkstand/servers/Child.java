package dev.checkstand.servers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.function.BooleanSupplier;

/** A running process that logs to a file and cannot outlive this JVM. */
public final class Child implements AutoCloseable {
    private static final Duration TIME_TO_START = Duration.ofMinutes(5);
    private static final Duration TIME_TO_STOP = Duration.ofSeconds(10);

    /** The signals that ask a process to stop, and that make it stop at once. */
    public record Signals(String stop, String abort) {
        public static final Signals USUAL = new Signals("TERM", "KILL");
    }

    private final String name;
    private final Process process;
    private final Log log;
    private final Signals signals;

    private Child(String name, Process process, Log log, Signals signals) {
        this.name = name;
        this.process = process;
        this.log = log;
        this.signals = signals;
    }

    public static Child launch(String name, ProcessBuilder command, Path logFile, Signals signals) throws IOException {
        Log log = Log.continuing(logFile);
        Process process = command.redirectErrorStream(true)
                .redirectOutput(Redirect.appendTo(logFile.toFile()))
                .start();
        // Dismissed as soon as the child exits, so it never signals a stranger that was given the same pid.
        var lifeline =
                new Lifeline("kill -s " + signals.abort() + " $0; kill -s CONT $0", Long.toString(process.pid()));
        var unused = process.onExit().thenRun(lifeline::dismiss);
        return new Child(name, process, log, signals);
    }

    /** Runs a command to its end, with the given text as its input. */
    static void run(String name, ProcessBuilder command, Path logFile, String input) throws IOException {
        Child child = launch(name, command, logFile, Signals.USUAL);
        try (var stdin = child.process.getOutputStream()) {
            stdin.write(input.getBytes(UTF_8));
        }
        if (child.awaitExit() != 0) {
            throw child.failure("failed");
        }
    }

    public long pid() {
        return process.pid();
    }

    public boolean isAlive() {
        return process.isAlive();
    }

    public Child awaitReady(BooleanSupplier ready) {
        Instant deadline = Instant.now().plus(TIME_TO_START);
        while (!ready.getAsBoolean()) {
            if (exitsWithin(Duration.ofMillis(100))) {
                throw failure("could not start");
            }
            if (Instant.now().isAfter(deadline)) {
                kill();
                throw failure("was not ready after " + TIME_TO_START.toMinutes() + " minutes");
            }
        }
        return this;
    }

    /** Waits for the process to end, and gives its exit status. */
    public int awaitExit() {
        return process.onExit().join().exitValue();
    }

    /** Sends a signal by its name, such as STOP or CONT. */
    public void signal(String signal) {
        if (process.isAlive()) {
            try {
                new ProcessBuilder("/bin/sh", "-c", "kill -s $0 $1", signal, Long.toString(pid()))
                        .start()
                        .onExit()
                        .join();
            } catch (IOException e) {
                throw new IllegalStateException("Could not send " + signal + " to " + name, e);
            }
        }
    }

    /** Ends the process as a crash would. */
    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    /** Asks the process to stop, and ends it if it does not. */
    @Override
    public void close() {
        signal("CONT");
        for (String signal : new String[] {signals.stop(), signals.abort()}) {
            signal(signal);
            if (exitsWithin(TIME_TO_STOP)) {
                return;
            }
        }
        kill();
    }

    private boolean exitsWithin(Duration time) {
        try {
            return process.waitFor(time.toMillis(), MILLISECONDS);
        } catch (InterruptedException e) {
            process.destroyForcibly();
            Thread.currentThread().interrupt();
            return true;
        }
    }

    private StartFailure failure(String what) {
        return new StartFailure("%s %s: %s (see %s)".formatted(name, what, log.cause(), log.file()));
    }
}
