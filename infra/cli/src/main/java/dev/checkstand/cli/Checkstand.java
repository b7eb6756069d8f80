package dev.checkstand.cli;

import dev.checkstand.client.CallFailure;
import dev.checkstand.servers.StartFailure;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The command line. Each subcommand is a class in this package. */
@Command(
        name = "checkstand",
        description = "A checkout backend that never oversells, never charges twice and never loses an order.",
        subcommands = {Up.class, Demo.class, AuditCommand.class, Bench.class})
public final class Checkstand {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Checkstand())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler(Checkstand::explain)
                .execute(arguments));
    }

    /** A failure that the user can act on gets its sentence. Any other is a bug, and keeps its stack trace. */
    private static int explain(Exception failure, CommandLine command, ParseResult parsed) throws Exception {
        if (failure instanceof StartFailure || failure instanceof CallFailure) {
            command.getErr().println(failure.getMessage());
            return 1;
        }
        throw failure;
    }
}
