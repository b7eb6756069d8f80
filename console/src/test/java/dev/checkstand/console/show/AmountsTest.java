package dev.checkstand.console.show;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Currency;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AmountsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1250             | GBP | £12.50
            -499             | USD | -US$4.99
            1250             | JPY | JP¥1,250
            1250             | KWD | KWD 1.250
            9007199254740991 | EUR | €90,071,992,547,409.91
            """)
    void anAmountIsShownInItsCurrency(long minorUnits, Currency currency, String shown) {
        assertThat(Amounts.money(minorUnits, currency).replace('\u00a0', ' ')).isEqualTo(shown);
    }

    @Property(seed = "7")
    void whatIsOfferedForTypingReadsBackTheSame(
            @ForAll @LongRange(max = (1L << 53) - 1) long minorUnits, @ForAll("currencies") Currency currency) {
        assertThat(Amounts.parse(Amounts.plain(minorUnits, currency), currency, "Amount"))
                .isEqualTo(minorUnits);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1,250            | GBP | no comma
            -5               | GBP | sign
            1e3              | GBP | written like 12.50
            1.250            | GBP | too many decimals
            1.000            | JPY | too many decimals
            9007199254740991 | GBP | too large
            """)
    void anAmountThatCouldBeMisreadIsRefused(String typed, Currency currency, String cause) {
        assertThatThrownBy(() -> Amounts.parse(typed, currency, "Amount")).hasMessageContaining(cause);
    }

    @Provide
    Arbitrary<Currency> currencies() {
        return Arbitraries.of("GBP", "JPY", "KWD", "CLF", "XAU").map(Currency::getInstance);
    }
}
