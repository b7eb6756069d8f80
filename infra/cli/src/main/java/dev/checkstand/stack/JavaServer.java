package dev.checkstand.stack;

import dev.checkstand.servers.Child;
import dev.checkstand.servers.Jvm;
import dev.checkstand.servers.Program;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** One of the project's own servers. Its settings, and so its secrets, go in its environment. */
record JavaServer(
        String name,
        int heapMegabytes,
        List<String> arguments,
        Map<String, String> settings,
        Path log,
        BooleanSupplier ready)
        implements Program {

    @Override
    public Child launch() throws IOException {
        // Quarkus reads .env and config/ from its working folder, so that must not be wherever the user stands.
        var command = Jvm.command(heapMegabytes, settings, arguments)
                .directory(log.resolveSibling(".").toFile());
        return Child.launch(name, command, log, Child.Signals.USUAL);
    }

    @Override
    public boolean isReady() {
        return ready.getAsBoolean();
    }

    static boolean isHealthy(URI service) {
        try {
            var probe = (HttpURLConnection)
                    service.resolve("/q/health/ready").toURL().openConnection(Proxy.NO_PROXY);
            probe.setConnectTimeout(1_000);
            probe.setReadTimeout(5_000);
            return probe.getResponseCode() == HttpURLConnection.HTTP_OK;
        } catch (IOException notYet) {
            return false;
        }
    }
}
