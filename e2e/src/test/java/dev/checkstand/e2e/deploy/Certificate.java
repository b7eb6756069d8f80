package dev.checkstand.e2e.deploy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.Base64;

/** A self-signed certificate for 127.0.0.1, as a key store and as PEM files. */
record Certificate(Path store, Path pem, Path key) {
    static final String PASSWORD = "for-tests-only";

    static Certificate create(Path folder) throws IOException, GeneralSecurityException {
        var made = new Certificate(folder.resolve("tls.p12"), folder.resolve("tls.crt"), folder.resolve("tls.key"));
        Tools.run(
                        Path.of(System.getProperty("java.home"), "bin", "keytool"),
                        "-genkeypair",
                        "-alias",
                        "server",
                        "-keyalg",
                        "RSA",
                        "-dname",
                        "CN=127.0.0.1",
                        "-ext",
                        "san=ip:127.0.0.1",
                        "-keystore",
                        made.store,
                        "-storepass",
                        PASSWORD)
                .ok();
        var store = KeyStore.getInstance(made.store.toFile(), PASSWORD.toCharArray());
        write(made.pem, "CERTIFICATE", store.getCertificate("server").getEncoded());
        write(
                made.key,
                "PRIVATE KEY",
                store.getKey("server", PASSWORD.toCharArray()).getEncoded());
        return made;
    }

    private static void write(Path file, String kind, byte[] content) throws IOException {
        String text = Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(content);
        Files.writeString(file, "-----BEGIN %1$s-----\n%2$s\n-----END %1$s-----\n".formatted(kind, text));
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
    }
}
