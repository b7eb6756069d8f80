package dev.checkstand.cli;

import dev.checkstand.bench.BenchShop;
import dev.checkstand.bench.Load;
import dev.checkstand.bench.Load.Target;
import dev.checkstand.bench.Pace;
import dev.checkstand.bench.Window;
import dev.checkstand.bench.Workload;
import dev.checkstand.servers.Loopback;
import dev.checkstand.servers.StartFailure;
import dev.checkstand.stack.Stack;
import dev.checkstand.stack.StackFile;
import dev.checkstand.stack.StackOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "bench",
        sortOptions = false,
        description = "Load a stack, print its throughput and latency, and then audit it.")
final class Bench implements Callable<Integer> {
    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "Load the stack that runs on this folder, and leave the benchmark's orders in it."
                    + " By default a new stack is started, and deleted afterwards.")
    @Nullable
    Path data;

    @Option(
            names = "--baseline",
            paramLabel = "PORT",
            description = "Load the baseline that runs on this port instead.")
    @Nullable
    Integer baseline;

    @Option(
            names = "--workload",
            paramLabel = "NAME",
            split = ",",
            description = "Any of ${COMPLETION-CANDIDATES} (default: spread, basket, hot and mixed).")
    List<Workload> workloads = List.of(Workload.SPREAD, Workload.BASKET, Workload.HOT, Workload.MIXED);

    @Option(
            names = "--callers",
            paramLabel = "N",
            split = ",",
            description = "Closed loop: so many callers, each waiting for its answer (default: 1000 and 1).")
    List<Integer> callers = List.of(1_000, 1);

    @Option(names = "--rate", paramLabel = "N", description = "Open loop instead: so many requests a second.")
    @Nullable
    Integer rate;

    @Option(names = "--seconds", paramLabel = "N", description = "Of each measurement (default: ${DEFAULT-VALUE}).")
    int seconds = 12;

    @Option(
            names = "--warm-up",
            paramLabel = "SECONDS",
            description = "Of unmeasured load first, for the JIT compiler (default: ${DEFAULT-VALUE}).")
    int warmUp = 100;

    @Override
    public Integer call() throws IOException {
        if (seconds < 1
                || warmUp < 0
                || (rate != null && rate < 1)
                || callers.stream().anyMatch(count -> count < 1)) {
            throw new StartFailure("--seconds, --rate and --callers must be positive, and --warm-up not negative.");
        }
        if (baseline != null) {
            if (!Loopback.isListening(baseline)) {
                throw new StartFailure("Nothing listens on port " + baseline + ": start infra/baseline/run first.");
            }
            List<URI> url = List.of(URI.create("http://" + Loopback.HOST + ":" + baseline));
            measure(new Target(url, url, null));
            return 0;
        }
        return data != null ? bench(data) : benchNewStack();
    }

    private int benchNewStack() throws IOException {
        Path folder = Files.createTempDirectory("checkstand-bench");
        var stack = new Stack(
                new StackOptions(Up.home(), folder, Loopback.freePorts(StackOptions.PORTS), 1, System.getenv()),
                System.err::println);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> discard(stack, folder)));
        stack.start();
        return bench(folder);
    }

    private int bench(Path folder) {
        StackFile stack = StackFile.read(folder);
        if (workloads.stream().anyMatch(Workload::paysByCard) && stack.sandbox() == null) {
            throw new StartFailure("The card workloads run only against the built-in sandbox.");
        }
        System.err.println("Stocking 1,000 SKUs and filling 10,000 wallets");
        BenchShop.prepare(stack.asOperator());
        measure(new Target(stack.orders(), stack.payments(), stack.operatorKey()));
        var audit = new AuditCommand();
        audit.data.folder = folder;
        return audit.call();
    }

    private void measure(Target target) {
        List<Pace> paces = rate != null
                ? List.of(new Pace.Rate(rate))
                : callers.stream().<Pace>map(Pace.Callers::new).toList();
        try (var load = new Load()) {
            if (warmUp > 0) {
                run(load, target, "warming up", workloads.get(0), paces.get(0), warmUp);
            }
            System.out.println(Window.HEADING);
            for (Workload workload : workloads) {
                for (Pace pace : paces) {
                    Window window = run(load, target, workload.toString(), workload, pace, seconds);
                    System.out.println(window.row(workload, pace));
                }
            }
        }
    }

    private static Window run(Load load, Target target, String label, Workload workload, Pace pace, int seconds) {
        Window window = load.run(
                target,
                workload,
                pace,
                Duration.ofSeconds(seconds),
                answers -> System.err.printf("%s for %d s: %,d answers\r", label, seconds, answers));
        System.err.printf("%60s\r", "");
        return window;
    }

    private static void discard(Stack stack, Path folder) {
        stack.close();
        try {
            PathUtils.deleteDirectory(folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
