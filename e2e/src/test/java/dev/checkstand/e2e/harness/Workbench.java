package dev.checkstand.e2e.harness;

import dev.checkstand.servers.Jvm;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;

/** Where the product under test was built, and where its stacks keep their files. */
public final class Workbench {
    public static final Path HOME = Path.of(System.getProperty("checkstand.home", ".."))
            .toAbsolutePath()
            .normalize();

    /** A test must not reach the Stripe account that the developer's shell may be set up for. */
    public static final Map<String, String> SETTINGS = Map.of(
            Jvm.OPTIONS, "-XX:TieredStopAtLevel=1", "CHECKSTAND_STRIPE_SECRET_KEY", "", "CHECKSTAND_STRIPE_URL", "");

    private Workbench() {}

    /** A data folder that does not exist yet. Its name has a space in it, so that every test covers such a path. */
    public static Path freshFolder(String name) {
        Path folder = HOME.resolve("e2e/target/stacks").resolve(name + " stack");
        try (var leftovers = Files.walk(Files.createDirectories(folder))) {
            for (Path path : leftovers.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
            return folder;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
