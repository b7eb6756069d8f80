package dev.checkstand.servers;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import org.tukaani.xz.XZInputStream;

/** What the build fetched for this machine: Kafka's jars and PostgreSQL's binaries, and their settings. */
final class Bundle {
    private static final String UNPACKED = "unpacked";

    private Bundle() {}

    static String kafkaClasspath() throws IOException {
        return folder("kafka.path") + "/*";
    }

    /** The path of a PostgreSQL program. The archive is unpacked on first use. */
    static synchronized Path postgres(String program) throws IOException {
        Path home = folder("postgres.path");
        // Without taking the lock, since an installed release may be read-only.
        if (Files.notExists(home.resolve(UNPACKED))) {
            unpack(home);
        }
        return home.resolve("bin").resolve(program);
    }

    private static void unpack(Path home) throws IOException {
        Path unpacked = home.resolve(UNPACKED);
        Files.createDirectories(home);
        try (var guard = FileChannel.open(home.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            guard.lock();
            if (Files.notExists(unpacked)) {
                untar(Path.of(home + ".txz"), home);
                Files.createFile(unpacked);
            }
        }
    }

    /** Where the build put it, unless the launcher says that it has moved. */
    private static Path folder(String resource) throws IOException {
        Path built = Path.of(text(resource));
        String runtime = System.getProperty("checkstand.runtime");
        return runtime == null ? built : Path.of(runtime).resolve(built.getFileName());
    }

    static String text(String resource) throws IOException {
        try (var in = Objects.requireNonNull(Bundle.class.getResourceAsStream(resource), resource)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    private static void untar(Path archive, Path folder) throws IOException {
        Path tar = folder.resolve("archive.tar");
        try (var in = new XZInputStream(new BufferedInputStream(Files.newInputStream(archive)));
                var out = Files.newOutputStream(tar)) {
            in.transferTo(out);
        }
        var command = new ProcessBuilder("tar", "--no-same-owner", "-xf", "archive.tar").directory(folder.toFile());
        Child.run("Unpacking PostgreSQL", command, folder.resolve("tar.log"), "");
        Files.delete(tar);
    }
}
