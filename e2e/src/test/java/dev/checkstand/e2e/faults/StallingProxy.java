package dev.checkstand.e2e.faults;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Stands before a PostgreSQL server, and can make replication connections go silent, as a network that drops them does. */
final class StallingProxy implements AutoCloseable {
    private final ServerSocket door = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final List<Link> links = new CopyOnWriteArrayList<>();

    private static final class Link {
        final Socket client;
        final Socket server;
        volatile boolean replicates;
        volatile boolean stalled;

        Link(Socket client, Socket server) throws IOException {
            this.client = client;
            this.server = server;
            client.setTcpNoDelay(true);
            server.setTcpNoDelay(true);
        }

        void carry(Socket from, Socket to) {
            var buffer = new byte[16_384];
            try {
                for (int length; (length = from.getInputStream().read(buffer)) >= 0; ) {
                    if (from == client
                            && length < 1_000
                            && new String(buffer, 0, length, ISO_8859_1).contains("START_REPLICATION")) {
                        replicates = true;
                    }
                    if (!stalled) {
                        to.getOutputStream().write(buffer, 0, length);
                    }
                }
            } catch (IOException broken) {
                // An end like any other.
            }
            // Over a stalled link, neither side even hears that the other has hung up.
            if (!stalled) {
                close();
            }
        }

        void close() {
            try (client;
                    server) {
                replicates = false;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    StallingProxy(int serverPort) throws IOException {
        var unused = Waits.inBackground(() -> accept(serverPort));
    }

    int port() {
        return door.getLocalPort();
    }

    /** Stalls the replication connections that are open now. False if there is none. */
    boolean stallReplication() {
        links.forEach(link -> link.stalled = link.replicates);
        return links.stream().anyMatch(link -> link.stalled);
    }

    @Override
    public void close() throws IOException {
        door.close();
        links.forEach(Link::close);
    }

    private void accept(int serverPort) {
        try {
            while (true) {
                var link = new Link(door.accept(), new Socket(InetAddress.getLoopbackAddress(), serverPort));
                links.add(link);
                var unusedUp = Waits.inBackground(() -> link.carry(link.client, link.server));
                var unusedDown = Waits.inBackground(() -> link.carry(link.server, link.client));
            }
        } catch (IOException closed) {
            // The fault is over.
        }
    }
}
