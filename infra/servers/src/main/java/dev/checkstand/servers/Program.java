package dev.checkstand.servers;

import java.io.IOException;
import java.io.UncheckedIOException;

/** A server that runs as a process of its own, and can be started again on the same data. */
public interface Program {

    /** Prepares whatever is missing and starts the process, without waiting for it. */
    Child launch() throws IOException;

    /** Whether the launched process serves its clients yet. */
    boolean isReady();

    /**
     * Starts the process and waits until it is ready.
     *
     * @throws StartFailure with the cause, if it exits or never becomes ready
     */
    default Child start() {
        try {
            return launch().awaitReady(this::isReady);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
