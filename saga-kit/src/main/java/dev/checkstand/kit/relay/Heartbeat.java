package dev.checkstand.kit.relay;

/**
 * A row that the relay writes to the outbox each second. Its return through the slot proves the stream alive.
 *
 * @param horizon every transaction below this id had ended, and so came through before the heartbeat did
 * @param at when it was written, in epoch milliseconds
 */
record Heartbeat(long horizon, long at) {
    static final Heartbeat NONE = new Heartbeat(0, 0);
}
