package dev.checkstand.servers;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Command lines for Java processes that share a small machine. */
public final class Jvm {
    /** The variable that adds flags, separated by spaces, to every JVM. They win over the defaults. */
    public static final String OPTIONS = "CHECKSTAND_JAVA_OPTS";

    private Jvm() {}

    /** A command for the running JDK, with the given variables added to the inherited ones. */
    public static ProcessBuilder command(int heapMegabytes, Map<String, String> settings, List<String> arguments) {
        var builder = new ProcessBuilder();
        builder.environment().putAll(settings);

        // Ctrl-C goes to every process of the terminal. These ignore it, so that their owner can stop them in order.
        var command = new ArrayList<>(List.of("/bin/sh", "-c", "trap '' INT; exec \"$@\"", "java"));
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-XX:+UseSerialGC", "-XX:+ExitOnOutOfMemoryError", "-Xmx" + heapMegabytes + "m"));
        // What lives as long as a request must die young. In smaller survivor spaces, a thousand callers' requests do
        // not.
        command.addAll(List.of("-Xmn" + heapMegabytes * 5 / 8 + "m", "-XX:SurvivorRatio=4"));
        if (System.getProperty("os.name").equals("Linux")) {
            command.add("-XX:+UseTransparentHugePages");
        }
        // With the usual inlining, four JVMs on two cores spend minutes of load compiling.
        command.addAll(List.of("-XX:MaxInlineLevel=5", "-XX:FreqInlineSize=80", "-XX:InlineSmallCode=500"));
        // Code that runs once a batch is called seldom under load, and is all that a lone order waits for.
        command.addAll(List.of(
                "-XX:Tier4InvocationThreshold=2000",
                "-XX:Tier4MinInvocationThreshold=300",
                "-XX:Tier4CompileThreshold=5000"));
        command.add("-Djava.net.preferIPv4Stack=true");
        String options = builder.environment().getOrDefault(OPTIONS, "");
        if (!options.isBlank()) {
            command.addAll(List.of(options.strip().split("\\s+", -1)));
        }
        command.addAll(arguments);

        // Otherwise glibc keeps up to eight arenas a core, which count as resident memory.
        builder.environment().putIfAbsent("MALLOC_ARENA_MAX", "2");
        return builder.command(command);
    }
}
