package dev.checkstand.kit.relay;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import java.time.Duration;
import javax.net.SocketFactory;

/**
 * Lets an idle relay sleep. Debezium asks the driver whether a change is pending, the driver finds out by reading with
 * a timeout of 1 ms, and so a quiet slot costs a thousand exceptions a second. These sockets wait longer once nothing
 * has come for a while. Data ends the wait at once, so it adds no delay.
 */
public final class PatientSockets extends SocketFactory {
    private static final int DRIVERS_PEEK_MILLIS = 1;
    private static final int IDLE_PEEK_MILLIS = 50;

    /** The driver is locked while it waits. Confirming a position needs that lock, and follows soon after data. */
    private static final long BUSY_NANOS = Duration.ofMillis(10).toNanos();

    @Override
    public Socket createSocket() {
        return new PatientSocket();
    }

    @Override
    public Socket createSocket(String host, int port) {
        throw unused();
    }

    @Override
    public Socket createSocket(String host, int port, InetAddress localHost, int localPort) {
        throw unused();
    }

    @Override
    public Socket createSocket(InetAddress host, int port) {
        throw unused();
    }

    @Override
    public Socket createSocket(InetAddress host, int port, InetAddress localHost, int localPort) {
        throw unused();
    }

    private static UnsupportedOperationException unused() {
        return new UnsupportedOperationException("The driver connects its sockets itself");
    }

    private static final class PatientSocket extends Socket {
        private volatile long lastData = System.nanoTime();

        @Override
        public synchronized void setSoTimeout(int millis) throws SocketException {
            boolean idlePeek = millis == DRIVERS_PEEK_MILLIS && System.nanoTime() - lastData > BUSY_NANOS;
            super.setSoTimeout(idlePeek ? IDLE_PEEK_MILLIS : millis);
        }

        @Override
        public InputStream getInputStream() throws IOException {
            return new FilterInputStream(super.getInputStream()) {
                @Override
                public int read(byte[] bytes, int offset, int length) throws IOException {
                    int read = super.read(bytes, offset, length);
                    lastData = System.nanoTime();
                    return read;
                }
            };
        }
    }
}
