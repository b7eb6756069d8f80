package dev.checkstand.e2e.harness;

import dev.checkstand.stack.Supervised;
import java.util.List;

/** Processes that were killed and are held down. Closing it brings them back, and waits until they are ready. */
public final class Outage implements AutoCloseable {
    private final List<Supervised> down;

    Outage(List<Supervised> down) {
        this.down = down;
        down.forEach(Supervised::holdDown);
    }

    @Override
    public void close() {
        down.forEach(Supervised::release);
        down.forEach(Supervised::awaitReady);
    }
}
