package dev.checkstand.e2e.faults;

import java.io.IOException;
import java.io.UncheckedIOException;

/** Everything that the suite does to a stack. Each fault ends its own damage, and leaves the recovery to the product. */
enum Fault {
    KILL_REPLICA(ProcessFaults::killRelayOwner),
    KILL_DATABASE(target -> target.postgres().kill()),
    FREEZE_RELAY_OWNER(ProcessFaults::freezeRelayOwner),
    FREEZE_CONSUMER(ProcessFaults::freezeConsumer),
    SCALE(ProcessFaults::scale),
    DATABASE_AWAY(ProcessFaults::databaseAway),
    KILL_KAFKA(ProcessFaults::killKafka),
    KAFKA_AWAY(ProcessFaults::kafkaAway),
    DROP_SLOT(RelayFaults::dropSlot),
    INVALIDATE_SLOT(RelayFaults::invalidateSlot),
    CRASH_IN_SLOT_RECOVERY(RelayFaults::crashInSlotRecovery),
    STALL_REPLICATION(RelayFaults::stallReplication),
    KILL_IN_LARGE_TRANSACTION(RelayFaults::killInLargeTransaction),
    BAD_RECORDS(RecordFaults::badRecords),
    REPLAY_AFTER_CANCEL(RecordFaults::replayAfterCancel),
    EVENT_TOO_LARGE(RecordFaults::eventTooLarge),
    LOSE_RECORDS(RecordFaults::loseRecords),
    REPLAY_HISTORY(RecordFaults::replayHistory);

    private interface Strike {
        void at(Target target) throws IOException;
    }

    @SuppressWarnings("ImmutableEnumChecker") // None of them has state.
    private final Strike strike;

    Fault(Strike strike) {
        this.strike = strike;
    }

    void strike(Target target) {
        try {
            strike.at(target);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
