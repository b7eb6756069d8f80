package dev.checkstand.servers;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Ports on 127.0.0.1. */
public final class Loopback {
    public static final String HOST = "127.0.0.1";

    // Below the range that the kernel gives to outgoing connections, which could take a port while its server is down.
    private static final int LOWEST = 10_000;
    private static final int SPAN = 10_000;
    private static final AtomicInteger next =
            new AtomicInteger(ThreadLocalRandom.current().nextInt(SPAN));

    private Loopback() {}

    /** A free port that this JVM has not been given before. */
    public static int freePort() {
        return freePorts(1);
    }

    /** The first of that many free ports in a row. */
    public static int freePorts(int count) {
        return IntStream.generate(() -> LOWEST + next.getAndAdd(count) % SPAN)
                .limit(SPAN / count)
                .filter(first -> IntStream.range(first, first + count).allMatch(Loopback::isFree))
                .findFirst()
                .orElseThrow(() -> new StartFailure("There are no " + count + " free ports in a row."));
    }

    public static boolean isFree(int port) {
        try (var socket = new ServerSocket()) {
            socket.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
            return true;
        } catch (IOException busy) {
            return false;
        }
    }

    public static boolean isListening(int port) {
        try (var socket = new Socket()) {
            socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 1_000);
            return true;
        } catch (IOException refused) {
            return false;
        }
    }
}
