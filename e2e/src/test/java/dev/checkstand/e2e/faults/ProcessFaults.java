package dev.checkstand.e2e.faults;

import static dev.checkstand.client.Service.ORDERS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.checkstand.e2e.harness.Outage;
import dev.checkstand.servers.Child;
import dev.checkstand.stack.Supervised;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Processes that die, freeze, come and go. */
final class ProcessFaults {
    /** Longer than the outbox's purge takes to come round. */
    private static final Duration A_PURGE = Duration.ofSeconds(11);

    private ProcessFaults() {}

    /** The replica stays down until the other has its work, so that what is timed is a takeover and not a restart. */
    static void killRelayOwner(Target target) {
        Supervised owner = target.relayOwner();
        owner.holdDown();
        awaitTakeover(target, "kill");
        owner.release();
    }

    static void freezeRelayOwner(Target target) {
        Target.whileFrozen(List.of(target.relayOwner()), () -> awaitTakeover(target, "freeze"));
    }

    static void freezeConsumer(Target target) {
        Target.whileFrozen(
                List.of(target.standby()), () -> target.rig().broker().awaitConsumers(target.service(), 1));
    }

    /** From one replica to three and back to one. */
    static void scale(Target target) throws IOException {
        Broker broker = target.rig().broker();
        Supervised second = target.standby();
        second.holdDown();
        broker.awaitConsumers(target.service(), 1);
        second.release();
        try (Child third = target.extraReplica(Map.of())) {
            broker.awaitConsumers(target.service(), 3);
            broker.awaitCaughtUp(target.service());
            second.holdDown();
        }
        broker.awaitConsumers(target.service(), 1);
        broker.awaitCaughtUp(target.service());
        second.release();
    }

    static void databaseAway(Target target) {
        // Orders come in a little longer, so that the other two are left with records that they cannot handle.
        Waits.pause(Duration.ofSeconds(target.service() == ORDERS ? 2 : 0));
        try (Outage outage =
                target.rig().stack().outageOf("postgres-" + target.service().label())) {
            stayAlive(List.of(target), target.rig().dose().outage());
        }
    }

    static void killKafka(Target target) {
        target.rig().stack().outageOf("kafka").close();
    }

    /** Meanwhile no partition of the outbox may be purged, because each has a row that is not published. */
    static void kafkaAway(Target target) {
        Rig rig = target.rig();
        Markers unpublished;
        try (Outage outage = rig.stack().outageOf("kafka")) {
            unpublished = target.markers(3);
            stayAlive(rig.targets(), Collections.max(List.of(rig.dose().outage(), A_PURGE)));
            assertThat(target.database()
                            .number(
                                    "SELECT count(*) FROM saga_kit.outbox WHERE strpos(events, ?) > 0",
                                    unpublished.key()))
                    .as("unpublished rows that are still in the outbox")
                    .isEqualTo(3);
        }
        unpublished.close();
    }

    private static void stayAlive(List<Target> targets, Duration time) {
        for (Instant end = Instant.now().plus(time); Instant.now().isBefore(end); ) {
            Waits.pause(Duration.ofSeconds(1));
            targets.forEach(Target::expectAlive);
        }
    }

    private static void awaitTakeover(Target target, String blow) {
        Instant now = Instant.now();
        Rig rig = target.rig();
        Waits.together(Stream.of(
                rig.logbook().timing("relay takeover after a " + blow, now, target::awaitRelay),
                rig.logbook()
                        .timing(
                                "consumer takeover after a " + blow,
                                now,
                                () -> rig.broker().awaitConsumers(target.service(), 1))));
    }
}
