package dev.checkstand.kit.relay;

import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import java.util.concurrent.atomic.AtomicInteger;
import javax.net.SocketFactory;

/**
 * Lets an idle relay sleep. Debezium asks the driver whether a change is pending, the driver finds out by reading with
 * a timeout of 1 ms, and so a quiet slot costs a thousand exceptions a second. These sockets wait longer.
 * Data ends the wait at once, so it adds no delay.
 */
public final class PatientSockets extends SocketFactory {
    private static final int DRIVERS_PEEK_MILLIS = 1;
    private static final int PATIENT_PEEK_MILLIS = 50;

    private static final AtomicInteger HURRYING = new AtomicInteger();

    /** The driver is locked while it waits, so work that needs it, as confirming a position does, cuts the waits short. */
    static void hurrying(Runnable work) {
        HURRYING.incrementAndGet();
        try {
            work.run();
        } finally {
            HURRYING.decrementAndGet();
        }
    }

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
        @Override
        public synchronized void setSoTimeout(int millis) throws SocketException {
            super.setSoTimeout(millis == DRIVERS_PEEK_MILLIS && HURRYING.get() == 0 ? PATIENT_PEEK_MILLIS : millis);
        }
    }
}
