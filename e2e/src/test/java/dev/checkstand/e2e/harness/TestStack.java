package dev.checkstand.e2e.harness;

import dev.checkstand.client.Service;
import dev.checkstand.e2e.containers.Containers;
import dev.checkstand.servers.Loopback;
import dev.checkstand.servers.PostgresServer;
import dev.checkstand.stack.Stack;
import dev.checkstand.stack.StackFile;
import dev.checkstand.stack.StackOptions;
import dev.checkstand.stack.Supervised;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The stack that {@code ./checkstand up} runs, on free ports, with handles for breaking it. */
public final class TestStack implements AutoCloseable {
    private final Stack stack;
    private final Path data;

    private TestStack(Stack stack, Path data) {
        this.stack = stack;
        this.data = data;
    }

    public static TestStack start(String name, int replicas, Map<String, String> settings) {
        return start(name, replicas, settings, false);
    }

    static TestStack start(String name, int replicas, Map<String, String> settings, boolean onContainers) {
        var environment = new HashMap<>(Workbench.SETTINGS);
        environment.putAll(settings);
        Path data = Workbench.freshFolder(name);
        int port = Loopback.freePorts(StackOptions.PORTS);
        var stack = new Stack(
                new StackOptions(Workbench.HOME, data, port, replicas, environment),
                news -> System.out.println("[" + name + "] " + news));
        try {
            if (onContainers) {
                Containers.serve(stack);
            }
            stack.start();
        } catch (RuntimeException e) {
            stack.close();
            throw e;
        }
        return new TestStack(stack, data);
    }

    public TestShop shop() {
        return new TestShop(file().asOperator());
    }

    /** Its URLs, keys and pids. */
    public StackFile file() {
        return stack.describe();
    }

    public Path data() {
        return data;
    }

    /** A process to kill, freeze or hold down: kafka, sandbox, postgres-orders, payments-1 and so on. */
    public Supervised part(String name) {
        return stack.part(name);
    }

    public List<Supervised> replicas(Service service) {
        return stack.replicas(service);
    }

    /** Kills every replica of the service, and keeps them down until the outage is closed. */
    public Outage outageOf(Service service) {
        return new Outage(replicas(service));
    }

    public Outage outageOf(String part) {
        return new Outage(List.of(part(part)));
    }

    public Map<String, String> settings(Service service) {
        return stack.settings(service);
    }

    /** A superuser's connection to the service's database, for a test that must look inside or do damage. */
    public Connection database(Service service) throws SQLException {
        PostgresServer server = stack.database(service);
        return DriverManager.getConnection(server.jdbcUrl(), "postgres", server.password());
    }

    @Override
    public void close() {
        stack.close();
    }
}
