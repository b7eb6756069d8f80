package dev.checkstand.cli;

import static java.util.stream.Collectors.joining;

import dev.checkstand.stack.StackFile;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;

/** What is printed once a stack is ready. */
final class Welcome {
    private Welcome() {}

    static String to(StackFile stack, Path data) {
        return """

                  Console    %s
                  Orders     %s
                  Inventory  %s
                  Payments   %s
                  Cards      %s
                  API docs   %s/q/swagger-ui, and the same path on each service
                  Keys       %s
                  Logs       %s

                To sign in to the console, paste the key that this prints:
                  cat %s

                Try it:
                  curl -H "Authorization: Bearer $(cat %s)" '%s/orders?limit=3'

                Ctrl-C stops everything. The data stays.
                """.formatted(
                        stack.console(),
                        list(stack.orders()),
                        list(stack.inventory()),
                        list(stack.payments()),
                        stack.sandbox() == null
                                ? "the Stripe account or server that you set"
                                : stack.sandbox() + " (a sandbox: no real money)",
                        stack.orders().get(0),
                        data.resolve(StackFile.NAME),
                        data.resolve("logs"),
                        quoted(data.resolve("secrets/operator-key")),
                        quoted(data.resolve("secrets/operator-key")),
                        stack.orders().get(0));
    }

    private static String list(List<URI> replicas) {
        return replicas.stream().map(URI::toString).collect(joining("  "));
    }

    /** The line reads the key from its file, so that the key stays out of whatever captures this output. */
    private static String quoted(Path file) {
        return "'" + file.toString().replace("'", "'\\''") + "'";
    }
}
