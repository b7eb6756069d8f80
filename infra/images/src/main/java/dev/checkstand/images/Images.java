package dev.checkstand.images;

import com.google.cloud.tools.jib.api.Containerizer;
import com.google.cloud.tools.jib.api.DockerDaemonImage;
import com.google.cloud.tools.jib.api.ImageReference;
import com.google.cloud.tools.jib.api.InvalidImageReferenceException;
import com.google.cloud.tools.jib.api.Jib;
import com.google.cloud.tools.jib.api.JibContainerBuilder;
import com.google.cloud.tools.jib.api.RegistryImage;
import com.google.cloud.tools.jib.api.TarImage;
import com.google.cloud.tools.jib.api.buildplan.AbsoluteUnixPath;
import com.google.cloud.tools.jib.api.buildplan.FileEntriesLayer;
import com.google.cloud.tools.jib.api.buildplan.Port;
import com.google.cloud.tools.jib.frontend.CredentialRetrieverFactory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Makes an image of each packaged app. Its files are root's, so the app cannot change them. */
public record Images(Path home, String base, String prefix, String version) {
    static final List<String> APPS = List.of("order-service", "inventory-service", "payment-service", "console");

    private static final AbsoluteUnixPath FOLDER = AbsoluteUnixPath.get("/app");

    public static void main(String[] arguments) throws Exception {
        var images = new Images(Path.of(arguments[0]), arguments[2], arguments[3], arguments[4]);
        for (String app : APPS) {
            System.out.println("Built " + images.build(app, arguments[1]));
        }
    }

    ImageReference build(String app, String destination) throws Exception {
        String name = prefix + "/" + app + ":" + version;
        Containerizer target = switch (destination) {
            case "docker" -> Containerizer.to(DockerDaemonImage.named(name));
            case "registry" -> Containerizer.to(inRegistry(name));
            case "tar" -> Containerizer.to(TarImage.at(tarOf(app)).named(name));
            default -> throw new IllegalArgumentException("-Dimages takes docker, registry or tar, not " + destination);
        };
        return plan(app).containerize(target).getTargetImage();
    }

    Path tarOf(String app) {
        return home.resolve(app).resolve("target/image.tar");
    }

    private JibContainerBuilder plan(String app) throws IOException, InvalidImageReferenceException {
        Path packaged = home.resolve(app).resolve("target/quarkus-app");
        var libraries = FileEntriesLayer.builder().setName("libraries");
        var own = FileEntriesLayer.builder().setName("app");
        try (var files = Files.walk(packaged)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path path = packaged.relativize(file);
                boolean isLibrary = path.startsWith("lib") && !path.toString().contains("dev.checkstand");
                (isLibrary ? libraries : own).addEntry(file, FOLDER.resolve(path));
            }
        }
        return Jib.from(inRegistry(base))
                .setFileEntriesLayers(libraries.build(), own.build())
                .setUser("10001:10001")
                .setWorkingDirectory(FOLDER)
                .addExposedPort(Port.tcp(8080))
                // The other half is for classes, compiled code, threads and network buffers.
                .addEnvironmentVariable(
                        "JDK_JAVA_OPTIONS",
                        "-XX:MaxRAMPercentage=50 -XX:+UseSerialGC -XX:NewRatio=1 -XX:SurvivorRatio=4")
                .addEnvironmentVariable("MALLOC_ARENA_MAX", "2")
                .setEntrypoint("java", "-XX:+ExitOnOutOfMemoryError", "-jar", "quarkus-run.jar");
    }

    private static RegistryImage inRegistry(String name) throws InvalidImageReferenceException {
        var image = ImageReference.parse(name);
        var logins = CredentialRetrieverFactory.forImage(image, event -> {});
        return RegistryImage.named(image).addCredentialRetriever(logins.dockerConfig());
    }
}
