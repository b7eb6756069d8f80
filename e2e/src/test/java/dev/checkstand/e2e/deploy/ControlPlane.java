package dev.checkstand.e2e.deploy;

import static dev.checkstand.e2e.harness.TestShop.eventually;

import dev.checkstand.servers.Child;
import dev.checkstand.servers.Loopback;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.UUID;

/** A real kube-apiserver and its etcd, on loopback. It admits and stores objects; nothing runs them. */
final class ControlPlane implements AutoCloseable {
    private final Deque<Child> running = new ArrayDeque<>();
    private final String token = UUID.randomUUID().toString();
    private final int port = Loopback.freePort();
    private final Path folder;

    ControlPlane(Path folder) {
        this.folder = folder;
    }

    void start() throws Exception {
        String apiServer = Tools.installed("kube-apiserver");
        int storePort = Loopback.freePort();
        String store = "http://127.0.0.1:" + storePort;
        String peer = "http://127.0.0.1:" + Loopback.freePort();
        launch(
                        Tools.installed("etcd"),
                        "--data-dir=etcd",
                        "--listen-client-urls=" + store,
                        "--advertise-client-urls=" + store,
                        "--listen-peer-urls=" + peer,
                        "--initial-advertise-peer-urls=" + peer,
                        "--initial-cluster=default=" + peer)
                .awaitReady(() -> Loopback.isListening(storePort));

        Certificate.create(folder);
        Files.writeString(folder.resolve("tokens.csv"), token + ",admin,admin,system:masters\n");
        // Its own, so that kubectl never reads the developer's.
        Files.writeString(folder.resolve("kubeconfig"), "");
        launch(
                        apiServer,
                        "--etcd-servers=" + store,
                        "--bind-address=127.0.0.1",
                        "--advertise-address=127.0.0.1",
                        "--secure-port=" + port,
                        "--endpoint-reconciler-type=none",
                        "--tls-cert-file=tls.crt",
                        "--tls-private-key-file=tls.key",
                        "--token-auth-file=tokens.csv",
                        "--authorization-mode=RBAC",
                        "--service-account-issuer=test",
                        "--service-account-key-file=tls.crt",
                        "--service-account-signing-key-file=tls.key",
                        "--service-cluster-ip-range=10.96.0.0/16")
                .awaitReady(() -> Loopback.isListening(port));
        eventually(() -> kubectl("", "get", "--raw=/readyz").ok());
    }

    Tools.Result kubectl(String input, String... words) throws IOException {
        var command = Tools.command(
                Tools.installed("kubectl"),
                "--kubeconfig=kubeconfig",
                "--cache-dir=cache",
                "--server=https://127.0.0.1:" + port,
                "--certificate-authority=tls.crt",
                "--token=" + token);
        command.command().addAll(List.of(words));
        return Tools.run(command.directory(folder.toFile()), input);
    }

    @Override
    public void close() {
        running.forEach(Child::kill);
    }

    private Child launch(String... words) throws IOException {
        String name = Path.of(words[0]).getFileName().toString();
        var command = new ProcessBuilder(words).directory(folder.toFile());
        Child child = Child.launch(name, command, folder.resolve(name + ".log"), Child.Signals.USUAL);
        running.push(child);
        return child;
    }
}
