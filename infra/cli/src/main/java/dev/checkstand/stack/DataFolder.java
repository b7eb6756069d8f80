package dev.checkstand.stack;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.checkstand.client.Json;
import dev.checkstand.servers.Lifeline;
import dev.checkstand.servers.StartFailure;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.util.HexFormat;

/** The folder that holds a stack's data, secrets and logs. One stack uses it at a time. */
final class DataFolder implements AutoCloseable {
    private static final FileAttribute<?> OWNER_ONLY =
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------"));
    private static final SecureRandom RANDOM = new SecureRandom();

    private final Path root;
    private final FileChannel lock;
    private final Lifeline stackFileRemoval;

    private DataFolder(Path root, FileChannel lock) throws IOException {
        this.root = root;
        this.lock = lock;
        Files.deleteIfExists(root.resolve(StackFile.NAME));
        stackFileRemoval =
                new Lifeline("rm -f \"$0\"", root.resolve(StackFile.NAME).toString());
    }

    static DataFolder claim(Path root) {
        try {
            if (!Files.isDirectory(root)) {
                Files.createDirectories(root, OWNER_ONLY);
            }
            // The kernel frees this lock however its holder ends, so it is never stale.
            var lock = FileChannel.open(root.resolve("lock"), CREATE, WRITE);
            if (lock.tryLock() == null) {
                lock.close();
                throw new StartFailure("Another Checkstand is using " + root + ": stop it, or choose another --data.");
            }
            return new DataFolder(root, lock);
        } catch (IOException e) {
            throw new StartFailure("%s cannot be the data folder (%s): choose another --data.".formatted(root, e));
        }
    }

    /** A subfolder that other users cannot read. */
    Path folder(String name) {
        try {
            return Files.createDirectories(root.resolve(name), OWNER_ONLY);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Path log(String name) {
        return folder("logs").resolve(name + ".log");
    }

    /** A random secret, made on first use and the same ever after. */
    String secret(String name) {
        Path file = folder("secrets").resolve(name);
        try {
            if (Files.notExists(file)) {
                var bytes = new byte[20];
                RANDOM.nextBytes(bytes);
                replace(file, HexFormat.of().formatHex(bytes));
            }
            return Files.readString(file).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void publish(StackFile stack) {
        try {
            replace(
                    root.resolve(StackFile.NAME),
                    Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(stack));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        try (lock) {
            Files.deleteIfExists(root.resolve(StackFile.NAME));
            stackFileRemoval.dismiss();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A reader sees the old file or the new one, whole. A temporary file has mode 600 from the start. */
    private void replace(Path file, String text) throws IOException {
        Path draft = Files.createTempFile(root, ".draft", "");
        Files.writeString(draft, text + "\n", WRITE, SYNC);
        Files.move(draft, file, ATOMIC_MOVE);
    }
}
