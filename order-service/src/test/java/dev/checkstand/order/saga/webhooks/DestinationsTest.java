package dev.checkstand.order.saga.webhooks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetAddress;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Literal addresses only: nothing is looked up, and nothing is connected to. */
class DestinationsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "0.0.0.0",
                "127.0.0.1",
                "2130706433",
                "10.1.2.3",
                "100.64.0.1",
                "169.254.1.1",
                "172.31.255.255",
                "192.168.0.1",
                "255.255.255.255",
                "[::]",
                "[::1]",
                "[::ffff:10.0.0.1]",
                "[64:ff9b::a00:1]",
                "[2002:a00:1::]",
                "[fd00::1]",
                "[fe80::1]"
            })
    void aPrivateAddressIsRefusedHoweverItIsSpelled(String host) {
        assertThatThrownBy(() -> new Destinations(List.of()).resolve(host)).isInstanceOf(Destinations.Forbidden.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"203.0.113.7", "198.51.100.7", "[2001:db8::7]"})
    void anyOtherIsTaken(String host) throws Exception {
        assertThat(new Destinations(List.of()).resolve(host)).isEqualTo(InetAddress.getByName(host));
    }

    @Test
    void allowingOneNetworkAllowsNoOther() throws Exception {
        var destinations = new Destinations(List.of("10.1.0.0/16"));

        assertThat(destinations.resolve("10.1.2.3").getHostAddress()).isEqualTo("10.1.2.3");
        assertThatThrownBy(() -> destinations.resolve("10.2.2.3"))
                .hasMessageContaining("10.2.2.3 is a private address");
    }
}
