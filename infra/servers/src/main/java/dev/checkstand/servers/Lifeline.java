package dev.checkstand.servers;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;

/**
 * A clean-up that happens even when this JVM is killed. Shutdown hooks do not run after kill -9, but the kernel does
 * close the JVM's pipes: so a small shell waits on one, and runs its script when that closes.
 */
public final class Lifeline {
    private final Process shell;

    /** The script finds its argument in {@code $0}. */
    public Lifeline(String script, String argument) throws IOException {
        shell = new ProcessBuilder("/bin/sh", "-c", "trap '' INT HUP TERM; read -r _; " + script, argument)
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD)
                .start();
    }

    /** Ends the shell without running its script. */
    public void dismiss() {
        shell.destroyForcibly().onExit().join();
    }
}
