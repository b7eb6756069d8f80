package dev.checkstand.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ScheduleTest {
    @Property(tries = 50, seed = "1")
    void aSeedAlwaysGivesTheSameScheduleAndAnotherSeedAnother(@ForAll int seed) {
        assertThat(acts(seed)).isEqualTo(acts(seed)).isNotEqualTo(acts(seed + 1L));
    }

    @Property(tries = 50, seed = "1")
    void theShortFormHasEveryKindOfFault(@ForAll long seed) {
        Stream<Fault> struck = new Schedule(seed)
                .opening().stream()
                        .flatMap(act -> act.faults().values().stream())
                        .flatMap(List::stream);

        // Kafka's outage begins with its kill.
        assertThat(struck).containsAll(EnumSet.complementOf(EnumSet.of(Fault.KILL_KAFKA)));
    }

    private static List<List<Schedule.Act>> acts(long seed) {
        var schedule = new Schedule(seed);
        return List.of(schedule.opening(), schedule.nextRound(), schedule.nextRound());
    }
}
