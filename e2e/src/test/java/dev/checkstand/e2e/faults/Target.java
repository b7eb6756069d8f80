package dev.checkstand.e2e.faults;

import com.fasterxml.jackson.databind.JsonNode;
import dev.checkstand.client.Request;
import dev.checkstand.client.Service;
import dev.checkstand.e2e.harness.Workbench;
import dev.checkstand.servers.Child;
import dev.checkstand.servers.Jvm;
import dev.checkstand.servers.Loopback;
import dev.checkstand.stack.Supervised;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;

/** One service, with its replicas, its database and its relay, as something to strike at. */
record Target(Rig rig, Service service) {
    Database database() {
        return new Database(rig.stack(), service);
    }

    Supervised postgres() {
        return rig.stack().part("postgres-" + service.label());
    }

    List<Supervised> replicas() {
        return rig.stack().replicas(service);
    }

    Markers markers(int count) {
        return new Markers(database(), rig.wiretap(), count);
    }

    /** Returns once something committed after this call is in Kafka. */
    void awaitRelay() {
        markers(1).close();
    }

    /** The pid of the replica that holds the relay's lease. */
    Optional<Long> relayPid() {
        return database()
                .first("SELECT owner FROM saga_kit.relay WHERE leased_until > now()")
                .map(owner -> Long.valueOf(owner.split("/", -1)[1]));
    }

    Supervised relayOwner() {
        var owner = new AtomicReference<Supervised>();
        Waits.until("a replica of " + service + " owns the relay", () -> {
            Optional<Long> pid = relayPid();
            replicas().stream()
                    .filter(replica -> pid.isPresent() && replica.pid().equals(pid))
                    .forEach(owner::set);
            return owner.get() != null;
        });
        return owner.get();
    }

    Supervised standby() {
        return replicas().get(1 - replicas().indexOf(relayOwner()));
    }

    /** Freezes the processes for as long as the work takes. */
    static void whileFrozen(List<Supervised> processes, Runnable work) {
        processes.forEach(process -> process.signal("STOP"));
        try {
            work.run();
        } finally {
            processes.forEach(process -> process.signal("CONT"));
        }
    }

    /** Starts a replica beyond the stack's own, with some settings changed. It takes no calls. */
    Child extraReplica(Map<String, String> changes) throws IOException {
        Map<String, String> settings = new HashMap<>(rig.stack().settings(service));
        int port = Loopback.freePort();
        settings.put("QUARKUS_HTTP_PORT", String.valueOf(port));
        settings.putAll(changes);
        Path jar = Workbench.HOME.resolve(service.module()).resolve("target/quarkus-app/quarkus-run.jar");
        Path log = rig.stack().data().resolve("logs/" + service.label() + "-extra.log");
        return Child.launch(
                        service.label() + "-extra",
                        Jvm.command(256, settings, List.of("-jar", jar.toString())),
                        log,
                        Child.Signals.USUAL)
                .awaitReady(() -> Loopback.isListening(port));
    }

    List<JsonNode> deadLetters(String key) {
        return rig.shop()
                .client()
                .items(Request.get(service, "/admin/dead-letters"))
                .filter(letter -> letter.path("key").asText().equals(key))
                .toList();
    }

    List<JsonNode> awaitDeadLetters(String key, int count) {
        Waits.until(
                service + " has parked " + count + " records with the key " + key,
                () -> deadLetters(key).size() >= count);
        return deadLetters(key);
    }

    /** {@code action} is replay or discard. */
    void resolve(JsonNode letter, String action) {
        rig.shop()
                .call(Request.post(
                                service,
                                "/admin/dead-letters/{}/{}",
                                letter.required("id").asText(),
                                action)
                        .json("{\"note\": \"Made by the fault suite\"}"))
                .ok();
    }

    /** Both replicas run and consume, the relay relays, and nothing in the service's topics is left unhandled. */
    void awaitRecovery() {
        postgres().awaitReady();
        replicas().forEach(Supervised::awaitReady);
        awaitRelay();
        rig.broker().awaitConsumers(service, replicas().size());
        rig.broker().awaitCaughtUp(service);
    }

    /** A restart would cure none of the outages, so each replica must go on saying that it is alive. */
    void expectAlive() {
        for (int replica = 0; replica < replicas().size(); replica++) {
            rig.shop().sendTo(replica, Request.get(service, "/q/health/live")).ok();
        }
    }
}
