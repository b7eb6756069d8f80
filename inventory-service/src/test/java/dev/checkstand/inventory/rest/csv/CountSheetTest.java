package dev.checkstand.inventory.rest.csv;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.tuple;

import dev.checkstand.inventory.rest.csv.RowErrors.RowError;
import dev.checkstand.inventory.rest.csv.RowErrors.RowsProblem;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CountSheetTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sku,on_hand\n007,1200\nCafé,0\n",
                "\uFEFFsku,on_hand\r\n007,1200\r\nCafé,0",
                "sku,on_hand\r007,1200\rCafé,0\r",
                "sep=;\nSKU;On Hand;Price, net\n007;1200,00;1,5\nCafé;0;2\n",
                "onHand\tnote\t Sku \n1200\t\t007\n0\t\tCafé\n",
                "Stock, March;;\n;;\n\n;sku;on-hand\n;007;1200\n;;\n;Café;0\n;;\n",
                "sku, on_hand, note\n 007\u00A0, 1200 , \"red, \"\"large\"\"\nand heavy\"\n\"Café\", 0\n",
                "sku,on_hand\n'007,1200,,\nCafé,0,,\n",
                "sku,on_hand\n=\"007\",1200\nCafé,0\n"
            })
    void aSheetReadsTheSameHoweverItWasSaved(String file) throws IOException {
        assertThat(counts(file.getBytes(UTF_8), UTF_8)).containsExactly("007=1200", "Café=0");
    }

    @Test
    void aByteOrderMarkOrTheNamedCharsetSaysHowToReadTheBytes() throws IOException {
        assertThat(counts("\uFEFFsku\ton_hand\r\nCafé\t5\r\n".getBytes(UTF_16LE), UTF_8))
                .containsExactly("Café=5");
        assertThat(counts("sku,on_hand\nCafé,5".getBytes(ISO_8859_1), ISO_8859_1))
                .containsExactly("Café=5");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1200",
                "01200",
                "1200.0",
                "1200,00",
                "1200.000",
                "1 200",
                "1\u202F200",
                "1'200",
                "1,200.00",
                "1.200,00",
                "1.200E+03",
                "１２００"
            })
    void aCountMayBeWrittenAsAnyLocaleDoes(String cell) {
        assertThat(UnitsCell.read(cell)).isEqualTo(1200);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1,200            | thousands separator
            1.000            | thousands separator
            1.2E+03          | rounded
            1.25E+01         | whole number
            2.5              | whole number
            1.200.0          | whole number
            12,34            | whole number
            3-               | whole number
            +3               | whole number
            5 pcs            | whole number
            9007199254740992 | at most
            ''               | empty
            """)
    void aCountThatCouldMeanSomethingElseIsRefused(String cell, String cause) {
        assertThatThrownBy(() -> UnitsCell.read(cell)).hasMessageContaining(cause);
    }

    @Test
    void everyErrorIsNamedByTheRowThatASpreadsheetShows() {
        RowsProblem refusal = refusal("""
                Stocktake

                sku,on_hand,expected_on_hand,note
                A,1,,"two
                lines"
                B,some

                A,2
                ,3
                C,1,x
                D,1,200,,5
                """);

        assertThat(refusal.errors())
                .extracting(RowError::row, RowError::column, RowError::code)
                .containsExactly(
                        tuple(5L, "on_hand", "INVALID_CELL"),
                        tuple(7L, "sku", "DUPLICATE_SKU"),
                        tuple(8L, "sku", "INVALID_CELL"),
                        tuple(9L, "expected_on_hand", "INVALID_CELL"),
                        tuple(10L, null, "TOO_MANY_CELLS"));
        assertThat(refusal.problem().detail()).contains("Row 5: on_hand \"some\"", "also in row 4", "5 errors");
    }

    @Test
    void theFirstHundredErrorsAreListedAndAllAreCounted() {
        RowsProblem refusal = refusal("sku,on_hand\n" + "A,x\n".repeat(500));

        assertThat(refusal.errorCount()).isEqualTo(500);
        assertThat(refusal.errors())
                .hasSize(100)
                .last()
                .extracting(RowError::row)
                .isEqualTo(101L);
    }

    @Test
    void aFileThatCannotBeReadOnSaysWhereAndWhy() {
        assertThat(refusal("sku,on_hand\nA,1\n\"B,2\nC,3\n").problem().detail()).contains("Row 3", "not closed");
        assertThat(refusal("sku,on_hand,On Hand\nA,1,2\n").problem().detail()).contains("Row 1", "two columns");
        assertThat(refusal("sku,on_hand\nA,1" + ",".repeat(1_100_000)).problem().detail())
                .contains("Row 2", "more than 1000000 characters");
        assertThatThrownBy(() -> read("item,quantity\nA,1\n")).hasMessageContaining("sku and on_hand");
        assertThatThrownBy(() -> read("")).hasMessageContaining("sku and on_hand");
    }

    @Test
    void aSheetMayHaveAQuarterOfAMillionCountsAndNoMore() throws IOException {
        String file = IntStream.range(0, 250_000).mapToObj(n -> n + ",1\n").collect(joining("", "sku,on_hand\n", ""));

        assertThat(read(file).counts()).hasSize(250_000);
        assertThatThrownBy(() -> read(file + "A,1\n")).hasMessageContaining("at most 250000");
    }

    private static CountSheet read(String file) throws IOException {
        return CountSheet.read(new ByteArrayInputStream(file.getBytes(UTF_8)), UTF_8);
    }

    private static RowsProblem refusal(String file) {
        return catchThrowableOfType(RowErrors.Refused.class, () -> read(file)).answer();
    }

    private static List<String> counts(byte[] file, Charset charset) throws IOException {
        return CountSheet.read(new ByteArrayInputStream(file), charset).counts().stream()
                .map(count -> count.sku() + "=" + count.onHand())
                .toList();
    }
}
