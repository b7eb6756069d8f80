package dev.checkstand.stack;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import dev.checkstand.client.Client;
import dev.checkstand.client.Json;
import dev.checkstand.client.Service;
import dev.checkstand.servers.StartFailure;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** stack.json: how to reach a running stack. */
@JsonInclude(JsonInclude.Include.NON_NULL)
@JsonIgnoreProperties(ignoreUnknown = true)
public record StackFile(
        List<URI> orders,
        List<URI> inventory,
        List<URI> payments,
        URI console,
        @Nullable URI sandbox,
        String storefrontKey,
        String warehouseKey,
        String operatorKey,
        String kafka,
        Map<String, String> databases,
        Map<String, List<Long>> pids) {
    public static final String NAME = "stack.json";

    /** The stack that is running on the given data folder. */
    public static StackFile read(Path data) {
        Path file = data.resolve(NAME);
        if (Files.notExists(file)) {
            throw new StartFailure(
                    "No stack is ready in %s: start one with ./checkstand up, or name its folder with --data."
                            .formatted(data.toAbsolutePath().normalize()));
        }
        try {
            return Json.MAPPER.readValue(file.toFile(), StackFile.class);
        } catch (IOException e) {
            throw new StartFailure("Cannot read " + file + ": " + e.getMessage());
        }
    }

    public Client asOperator() {
        return new Client(
                Map.of(Service.ORDERS, orders, Service.INVENTORY, inventory, Service.PAYMENTS, payments), operatorKey);
    }

    /** Leaves out the keys and passwords. */
    @Override
    public String toString() {
        return "the stack at " + orders;
    }
}
