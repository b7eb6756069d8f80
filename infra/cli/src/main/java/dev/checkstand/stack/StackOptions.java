package dev.checkstand.stack;

import dev.checkstand.servers.StartFailure;
import java.nio.file.Path;
import java.util.Map;

/**
 * What a local stack is made from.
 *
 * @param home the folder in which the project was built
 * @param environment the settings for every process, as environment variables
 */
public record StackOptions(Path home, Path data, int port, int replicas, Map<String, String> environment) {
    /** How many ports, from the first, a stack may use. */
    public static final int PORTS = 50;

    static final int MAX_REPLICAS = 10;
    private static final int MAX_PORT = 65_536 - PORTS;

    public StackOptions {
        if (replicas < 1 || replicas > MAX_REPLICAS) {
            throw new StartFailure("--replicas must be from 1 to " + MAX_REPLICAS + ", not " + replicas + ".");
        }
        if (port < 1 || port > MAX_PORT) {
            throw new StartFailure("--port must be from 1 to " + MAX_PORT + ", not " + port + ".");
        }
        home = home.toAbsolutePath();
        data = data.toAbsolutePath().normalize();
        environment = Map.copyOf(environment);
    }
}
