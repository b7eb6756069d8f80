package dev.checkstand.cli;

import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The option by which up, demo and audit find their stack. */
final class DataOption {
    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "The folder for the stack's data, logs and stack.json (default: ./data).")
    Path folder = Path.of("data");
}
