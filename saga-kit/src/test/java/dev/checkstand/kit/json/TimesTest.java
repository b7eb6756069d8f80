package dev.checkstand.kit.json;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;

class TimesTest {
    @Property(seed = "1")
    void timesAgreeWithTheJdksBothWays(
            @ForAll @LongRange(max = 200_000_000_000L) long seconds, @ForAll @IntRange(max = 999_999_999) int nanos) {
        Instant time = Instant.ofEpochSecond(seconds, nanos);

        assertThat(Instant.parse(Times.format(time))).isEqualTo(time);
        assertThat(Times.parse(time.toString())).isEqualTo(time);
        assertThat(Json.read(Json.write(time), Instant.class)).isEqualTo(time);
    }
}
