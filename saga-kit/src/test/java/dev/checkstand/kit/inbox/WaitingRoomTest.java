package dev.checkstand.kit.inbox;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class WaitingRoomTest {
    private static final long PATIENCE = WaitingRoom.PATIENCE.toNanos();

    private record Event(String key, int number, boolean canWait) {}

    @Test
    void anEventWaitsForTheNextWithItsKeyOrUntilPatienceRunsOut() {
        var room = new WaitingRoom<>(Event::key, Event::canWait);
        var met = new Event("a", 1, true);
        var lonely = new Event("b", 2, true);
        var urgent = new Event("c", 3, false);
        var partner = new Event("a", 4, true);

        assertThat(room.admit(List.of(met, lonely, urgent), 5)).containsExactly(urgent);
        assertThat(room.admit(List.of(partner), 6)).containsExactly(met, partner);
        assertThat(room.admit(List.of(), 4 + PATIENCE)).isEmpty();
        assertThat(room.since()).hasValue(5);
        assertThat(room.admit(List.of(), 5 + PATIENCE)).containsExactly(lonely);
        assertThat(room.since()).isEmpty();
    }

    /** Polls acknowledges whatever came before {@code since}, so nothing older may still be inside. */
    @Property(seed = "1")
    void eachEventComesOutOnceInItsKeysOrderAndNoneIsOlderThanTheRoomAdmits(
            @ForAll @Size(max = 12) List<@Size(max = 6) List<@IntRange(max = 11) Integer>> polls) {
        var room = new WaitingRoom<>(Event::key, Event::canWait);
        List<Event> in = new ArrayList<>();
        List<Long> times = new ArrayList<>();
        List<Event> out = new ArrayList<>();
        long now = 0;
        for (List<Integer> poll : polls) {
            now += PATIENCE / 3;
            int before = in.size();
            for (int dice : poll) {
                in.add(new Event("key " + dice % 4, in.size(), dice >= 4));
                times.add(now);
            }
            out.addAll(room.admit(in.subList(before, in.size()), now));

            long since = room.since().orElse(now + 1);
            assertThat(now - since).isLessThan(PATIENCE);
            assertThat(out)
                    .containsAll(in.stream()
                            .filter(event -> times.get(event.number()) < since || !event.canWait())
                            .toList());
        }
        out.addAll(room.clear());

        assertThat(out.stream().collect(groupingBy(Event::key)))
                .isEqualTo(in.stream().collect(groupingBy(Event::key)));
    }
}
