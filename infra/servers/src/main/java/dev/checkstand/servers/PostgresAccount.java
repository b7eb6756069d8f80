package dev.checkstand.servers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.ArrayList;
import java.util.List;

/** Who PostgreSQL runs as. It refuses to run as root, so root's servers run as "nobody". */
final class PostgresAccount {
    private static final boolean ROOT = "root".equals(System.getProperty("user.name"));

    /** Keeps the one capability that lets it reach its binaries and data under a closed folder, such as /root. */
    private static final List<String> LINUX = List.of(
            "setpriv",
            "--reuid=nobody",
            "--regid=65534",
            "--clear-groups",
            "--securebits=+no_setuid_fixup",
            "--inh-caps=-all,+dac_override",
            "--ambient-caps=+dac_override");

    private static final List<String> MAC = List.of("/usr/sbin/chroot", "-u", "nobody", "-g", "nobody", "/");

    private PostgresAccount() {}

    static ProcessBuilder command(String program, String... arguments) throws IOException {
        var command = new ArrayList<String>();
        if (ROOT) {
            command.addAll(System.getProperty("os.name").startsWith("Mac") ? MAC : LINUX);
        }
        command.add(Bundle.postgres(program).toString());
        command.addAll(List.of(arguments));
        var builder = new ProcessBuilder(command);
        builder.environment().keySet().removeIf(name -> name.startsWith("PG"));
        builder.environment().put("LC_ALL", "C");
        return builder;
    }

    /** Makes the account the owner of a file or folder. */
    static void give(Path path) throws IOException {
        if (ROOT) {
            Files.getFileAttributeView(path, PosixFileAttributeView.class, LinkOption.NOFOLLOW_LINKS)
                    .setOwner(
                            path.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("nobody"));
        }
    }
}
