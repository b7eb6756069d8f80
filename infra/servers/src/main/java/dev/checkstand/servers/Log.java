package dev.checkstand.servers;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The part of a log file that one run of a process wrote. */
record Log(Path file, long start) {
    private static final Pattern ROOT_CAUSE = Pattern.compile("^Caused by: ");
    private static final Pattern COMPLAINT =
            Pattern.compile("FATAL|PANIC|ERROR|[Ee]rror|Exception|[Uu]nrecognized|invalid");

    static Log continuing(Path file) throws IOException {
        Files.createDirectories(file.toAbsolutePath().getParent());
        return new Log(file, file.toFile().length());
    }

    /** The line most likely to say why the process gave up. */
    String cause() {
        List<String> lines = lines();
        return last(lines, ROOT_CAUSE)
                .or(() -> complaints(lines))
                .or(() -> lines.stream().reduce((earlier, later) -> later))
                .orElse("it printed nothing");
    }

    private static Optional<String> last(List<String> lines, Pattern pattern) {
        return lines.stream()
                .filter(pattern.asPredicate())
                .reduce((earlier, later) -> later)
                .map(line -> pattern.matcher(line).replaceFirst(""));
    }

    /** The first complaint is often a heading, and the line after it the reason. */
    private static Optional<String> complaints(List<String> lines) {
        return lines.stream()
                .dropWhile(COMPLAINT.asPredicate().negate())
                .limit(3)
                .reduce((earlier, later) -> earlier + "\n  " + later);
    }

    private List<String> lines() {
        try (var in = Files.newInputStream(file)) {
            in.skipNBytes(start);
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("\t"))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
