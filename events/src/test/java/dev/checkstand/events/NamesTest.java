package dev.checkstand.events;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class NamesTest {
    static Stream<String> legal() {
        return Stream.of("BANK CHARGES", "A/B", "ключ", "007", " padded ", "...", "📦", "x".repeat(128));
    }

    static Stream<String> illegal() {
        return Stream.of("", "  ", ".", "..", "a\nb", "a\tb", "a\0b", "x".repeat(129));
    }

    @ParameterizedTest
    @MethodSource("legal")
    void aNameIsKeptExactlyAsGiven(String name) {
        assertThat(new Sku(name)).hasToString(name);
        assertThat(new CustomerId(name)).hasToString(name);
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("illegal")
    void aNameThatCouldNotBeStoredOrAddressedIsRefused(String name) {
        assertThatIllegalArgumentException().isThrownBy(() -> new Sku(name)).withMessageStartingWith("must");
        assertThatIllegalArgumentException().isThrownBy(() -> new CustomerId(name));
    }
}
