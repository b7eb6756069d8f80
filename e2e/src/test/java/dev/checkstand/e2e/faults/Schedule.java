package dev.checkstand.e2e.faults;

import static dev.checkstand.client.Service.INVENTORY;
import static dev.checkstand.client.Service.ORDERS;
import static dev.checkstand.client.Service.PAYMENTS;
import static dev.checkstand.e2e.faults.Fault.BAD_RECORDS;
import static dev.checkstand.e2e.faults.Fault.CRASH_IN_SLOT_RECOVERY;
import static dev.checkstand.e2e.faults.Fault.DATABASE_AWAY;
import static dev.checkstand.e2e.faults.Fault.DROP_SLOT;
import static dev.checkstand.e2e.faults.Fault.EVENT_TOO_LARGE;
import static dev.checkstand.e2e.faults.Fault.FREEZE_CONSUMER;
import static dev.checkstand.e2e.faults.Fault.FREEZE_RELAY_OWNER;
import static dev.checkstand.e2e.faults.Fault.INVALIDATE_SLOT;
import static dev.checkstand.e2e.faults.Fault.KAFKA_AWAY;
import static dev.checkstand.e2e.faults.Fault.KILL_DATABASE;
import static dev.checkstand.e2e.faults.Fault.KILL_IN_LARGE_TRANSACTION;
import static dev.checkstand.e2e.faults.Fault.KILL_KAFKA;
import static dev.checkstand.e2e.faults.Fault.KILL_REPLICA;
import static dev.checkstand.e2e.faults.Fault.LOSE_RECORDS;
import static dev.checkstand.e2e.faults.Fault.REPLAY_AFTER_CANCEL;
import static dev.checkstand.e2e.faults.Fault.REPLAY_HISTORY;
import static dev.checkstand.e2e.faults.Fault.SCALE;
import static dev.checkstand.e2e.faults.Fault.STALL_REPLICATION;

import dev.checkstand.client.Service;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;

/** Which faults strike where, and in which order. It follows from the seed alone. */
final class Schedule {
    private static final List<Service> SERVICES = List.of(Service.values());

    /** Faults that can strike any service. */
    private static final List<Fault> ANYWHERE = List.of(
            FREEZE_RELAY_OWNER,
            SCALE,
            CRASH_IN_SLOT_RECOVERY,
            STALL_REPLICATION,
            KILL_IN_LARGE_TRANSACTION,
            REPLAY_HISTORY,
            FREEZE_CONSUMER,
            DROP_SLOT,
            INVALIDATE_SLOT);

    /** What each service gets in every round of the soak, with one of the slow faults on top. */
    private static final List<Fault> STAPLES = List.of(
            KILL_REPLICA,
            KILL_DATABASE,
            KILL_DATABASE,
            FREEZE_RELAY_OWNER,
            FREEZE_CONSUMER,
            DROP_SLOT,
            DROP_SLOT,
            INVALIDATE_SLOT,
            BAD_RECORDS);

    private static final List<Fault> SLOW =
            List.of(SCALE, CRASH_IN_SLOT_RECOVERY, STALL_REPLICATION, KILL_IN_LARGE_TRANSACTION, REPLAY_HISTORY);

    /** Each service's faults come one after another, and the services are struck side by side. */
    record Act(Map<Service, List<Fault>> faults) {
        static Act of(Service service, Fault fault) {
            return new Act(Map.of(service, List.of(fault)));
        }

        Act keeping(Set<Fault> kinds) {
            return new Act(each(service -> faults.getOrDefault(service, List.of()).stream()
                    .filter(kinds::contains)
                    .toList()));
        }

        boolean isEmpty() {
            return faults.values().stream().allMatch(List::isEmpty);
        }
    }

    private final Random random;
    private final Deque<Fault> slow = new ArrayDeque<>();

    Schedule(long seed) {
        random = new Random(seed);
    }

    /** Every kind of fault, and a kill of every process. Kafka's outage begins with its kill. */
    List<Act> opening() {
        List<Service> services = shuffled(SERVICES);
        Map<Service, List<Fault>> faults = each(service -> new ArrayList<>(List.of(KILL_REPLICA, KILL_DATABASE)));
        for (int i = 0; i < ANYWHERE.size(); i++) {
            faults.get(services.get(i % services.size())).add(ANYWHERE.get(i));
        }
        faults.get(ORDERS).add(EVENT_TOO_LARGE);
        faults.get(INVENTORY).add(REPLAY_AFTER_CANCEL);
        faults.get(PAYMENTS).add(BAD_RECORDS);
        return List.of(
                new Act(each(service -> shuffled(faults.get(service)))),
                new Act(each(service -> List.of(DATABASE_AWAY))),
                Act.of(services.get(0), KAFKA_AWAY),
                Act.of(INVENTORY, LOSE_RECORDS));
    }

    /** The soak plays as many of these as it needs. */
    List<Act> nextRound() {
        Map<Service, List<Fault>> faults = each(service -> new ArrayList<>(STAPLES));
        for (Service service : shuffled(SERVICES)) {
            if (slow.isEmpty()) {
                slow.addAll(shuffled(SLOW));
            }
            faults.get(service).add(slow.remove());
        }
        faults.get(ORDERS).add(EVENT_TOO_LARGE);
        faults.get(INVENTORY).add(REPLAY_AFTER_CANCEL);
        return List.of(
                new Act(each(service -> shuffled(faults.get(service)))),
                Act.of(shuffled(SERVICES).get(0), random.nextBoolean() ? KILL_KAFKA : LOSE_RECORDS));
    }

    private static Map<Service, List<Fault>> each(Function<Service, List<Fault>> faults) {
        Map<Service, List<Fault>> all = new EnumMap<>(Service.class);
        SERVICES.forEach(service -> all.put(service, faults.apply(service)));
        return all;
    }

    private <T> List<T> shuffled(List<T> items) {
        List<T> copy = new ArrayList<>(items);
        Collections.shuffle(copy, random);
        return copy;
    }
}
