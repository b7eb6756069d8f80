package dev.checkstand.audit;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.UUID;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class OrderIdsTest {
    @Property(seed = "1")
    void idsSortAsTheirTextDoes(@ForAll long a, @ForAll long b, @ForAll long c, @ForAll long d) {
        var one = new UUID(a, b);
        var other = new UUID(c, d);

        assertThat(OrderIds.isBefore(one, other)).isEqualTo(one.toString().compareTo(other.toString()) < 0);
    }

    @Property(seed = "1")
    void noIdLiesBetweenAnIdAndItsCursor(@ForAll long high, @ForAll long low) {
        var id = new UUID(high | 0x7000, low);

        assertThat(number(id).subtract(number(OrderIds.justBefore(id)))).isOne();
    }

    private static BigInteger number(UUID id) {
        return new BigInteger(id.toString().replace("-", ""), 16);
    }
}
