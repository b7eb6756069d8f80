package dev.checkstand.cli;

import dev.checkstand.audit.Audit;
import dev.checkstand.audit.AuditFailure;
import dev.checkstand.audit.Deployment;
import dev.checkstand.audit.Report;
import dev.checkstand.servers.StartFailure;
import dev.checkstand.stack.StackFile;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "audit",
        sortOptions = false,
        description = "Check the books of the three services against each other.",
        exitCodeListHeading = "Exit status:%n",
        exitCodeList = {"0:The promises hold.", "1:There are findings.", "2:The audit could not be carried out."})
final class AuditCommand implements Callable<Integer> {
    private static final String KEY = "CHECKSTAND_OPERATOR_KEY";

    @SuppressWarnings("NullAway.Init") // picocli sets the required options.
    static final class Urls {
        @Option(names = "--orders", required = true, paramLabel = "URL", description = "The order service.")
        URI orders;

        @Option(names = "--inventory", required = true, paramLabel = "URL", description = "The inventory service.")
        URI inventory;

        @Option(names = "--payments", required = true, paramLabel = "URL", description = "The payment service.")
        URI payments;
    }

    @Mixin
    DataOption data = new DataOption();

    @Option(names = "--repair", description = "Have the order service announce each order that disagrees again.")
    boolean repair;

    @Option(names = "--json", description = "Print the findings and the counts as one JSON object.")
    boolean json;

    @Option(
            names = "--patience",
            paramLabel = "SECONDS",
            description = "How long an order must go on disagreeing to be a finding (default: ${DEFAULT-VALUE}).")
    int patience = (int) Audit.USUAL_PATIENCE.toSeconds();

    @ArgGroup(exclusive = false, heading = "For a deployment, with an operator's key in " + KEY + ":%n")
    @Nullable
    Urls urls;

    @Override
    public Integer call() {
        try {
            if (patience < 0) {
                throw new AuditFailure("--patience must not be negative.");
            }
            var audit = new Audit(deployment(), Duration.ofSeconds(patience), repair);
            var printer = new AuditPrinter(json);
            Report report = audit.run(printer);
            printer.conclude(report);
            return report.holds() ? 0 : 1;
        } catch (AuditFailure | StartFailure e) {
            System.err.println(AuditPrinter.printable(String.valueOf(e.getMessage())));
            return 2;
        }
    }

    private Deployment deployment() {
        if (urls == null) {
            StackFile stack = StackFile.read(data.folder);
            return new Deployment(stack.orders(), stack.inventory(), stack.payments(), stack.operatorKey());
        }
        String key = System.getenv().getOrDefault(KEY, "").strip();
        if (!key.matches("\\p{Print}+")) {
            throw new AuditFailure("Set " + KEY + " to the secret of an operator's key.");
        }
        return new Deployment(
                web(urls.orders, "--orders"),
                web(urls.inventory, "--inventory"),
                web(urls.payments, "--payments"),
                key);
    }

    private static List<URI> web(URI url, String option) {
        if (url.getHost() == null || !url.toString().matches("https?://[^?#@]*")) {
            throw new AuditFailure(
                    option + " must start with http:// or https://, name a host, and have no user or query.");
        }
        return List.of(url);
    }
}
