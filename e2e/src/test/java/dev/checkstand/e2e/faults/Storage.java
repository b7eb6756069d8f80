package dev.checkstand.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** What messaging keeps on disk must not grow with time. */
final class Storage {
    /** Two turns of the outbox's ring, and several of the dedup table's. */
    private static final Duration WINDOW = Duration.ofMinutes(1);

    private static final Map<String, String> BYTES = Map.of(
            "outbox", "SELECT sum(pg_total_relation_size(relid)) FROM pg_partition_tree('saga_kit.outbox')",
            "dedup", "SELECT sum(pg_total_relation_size(relid)) FROM pg_partition_tree('saga_kit.inbox')");

    private Storage() {}

    /** What grew without end would rise from each window to the next, and hardly ever shrink. */
    static void expectLevelUnderLoad(Rig rig) {
        rig.awaitQuiet();
        rig.targets().forEach(target -> expectToDrainWhenIdle(target.database()));
        try (var traffic = new Traffic(rig)) {
            Map<String, Long> first = peaks(rig);
            rig.logbook().note("peak bytes in the first minute: " + first);
            rig.logbook().note("peak bytes in the second minute: " + peaks(rig));
            Map<String, Long> third = peaks(rig);
            rig.logbook().note("peak bytes in the third minute: " + third);

            third.forEach((what, peak) -> assertThat(peak).as(what).isLessThan(first.get(what) * 5 / 2));
        }
    }

    static void expectToDrainWhenIdle(Database database) {
        String written = database.first("SELECT pg_current_wal_lsn()").orElseThrow();
        Waits.until(database.service() + " holds no WAL from before " + written, () -> {
            // A slot lets go of WAL at a note of the running transactions, which otherwise comes every 15 seconds.
            database.run("SELECT pg_log_standby_snapshot()");
            return database.holds("restart_lsn > ?::pg_lsn FROM pg_replication_slots", written);
        });
        Waits.until(
                database.service() + " has purged its outbox of all but the last 45 seconds",
                () -> database.holds(
                        "min(seq) > 1 AND min(beat_at) > (extract(epoch FROM now()) - 45) * 1000 FROM saga_kit.outbox"));
        Waits.until(
                database.service() + " has emptied its dedup table",
                () -> database.holds("NOT EXISTS (SELECT FROM saga_kit.inbox)"));
    }

    /** A vacuum writes WAL in bursts, so a slot is judged by the age of what it holds, and not by the size. */
    private static Map<String, Long> peaks(Rig rig) {
        Map<String, Long> peaks = new TreeMap<>();
        Map<Target, String> written = new HashMap<>();
        rig.targets()
                .forEach(target -> written.put(
                        target,
                        target.database().first("SELECT pg_current_wal_lsn()").orElseThrow()));
        for (Instant end = Instant.now().plus(WINDOW);
                Instant.now().isBefore(end);
                Waits.pause(Duration.ofSeconds(3))) {
            for (Target target : rig.targets()) {
                BYTES.forEach((what, sql) -> peaks.merge(
                        target.service().label() + " " + what, target.database().number(sql), Math::max));
            }
        }
        written.forEach((target, before) -> assertThat(
                        target.database().holds("restart_lsn > ?::pg_lsn FROM pg_replication_slots", before))
                .as("%s has let go of the WAL from a minute ago", target.service())
                .isTrue());
        return peaks;
    }
}
