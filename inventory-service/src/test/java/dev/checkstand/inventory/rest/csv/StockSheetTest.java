package dev.checkstand.inventory.rest.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.checkstand.events.Sku;
import dev.checkstand.inventory.domain.StockLevel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.SequenceInputStream;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.constraints.LongRange;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

class StockSheetTest {

    @Property(seed = "6", tries = 5_000)
    void anExportImportsBackUnchanged(
            @ForAll("skus") Sku sku,
            @ForAll @LongRange(min = -StockLevel.MAX_UNITS, max = StockLevel.MAX_UNITS) long units)
            throws IOException {
        var file = new SequenceInputStream(
                new ByteArrayInputStream(StockSheet.header()), new ByteArrayInputStream(row(sku, units)));

        assertThat(CountSheet.read(file, UTF_8).counts()).containsExactly(new Count(2, sku, units, units));
    }

    @Property(seed = "6", tries = 5_000)
    void noCellStartsAsAFormulaDoes(@ForAll("skus") Sku sku) throws IOException {
        String line = new String(row(sku, 1), UTF_8);

        assertThat(line).startsWith("\"");
        try (var rows = CSVParser.parse(line, CSVFormat.EXCEL)) {
            assertThat(rows.getRecords().get(0).toList())
                    .hasSize(4)
                    .noneMatch(cell -> cell.matches("(?s)[\\s\\p{Z}]*[=+\\-@＝].*"));
        }
    }

    @Example
    void anOrdinarySkuIsWrittenAndReadAsItIs() {
        for (String name : List.of("85123A", "00123", "BANK CHARGES", "'TIS", "6'", "A-1", "ключ")) {
            assertThat(SkuCell.write(new Sku(name))).isEqualTo(name);
            assertThat(SkuCell.read(name)).isEqualTo(new Sku(name));
        }
    }

    @Provide
    Arbitrary<Sku> skus() {
        Arbitrary<String> awkward = Arbitraries.strings()
                .withChars("'''\"\"=+-@＝ ,;|\\#001aж\u00A0\u2028\u200B\uFEFF\uFFFD")
                .ofMaxLength(6);
        Arbitrary<String> any = Arbitraries.strings().ofMaxLength(128);
        return Arbitraries.frequencyOf(
                        Tuple.of(8, awkward),
                        Tuple.of(1, any),
                        Tuple.of(1, Arbitraries.of("=\"007\"", "'007", "''007", "📦", "sku")))
                .map(Sku::new)
                .ignoreException(IllegalArgumentException.class);
    }

    private static byte[] row(Sku sku, long units) {
        return StockSheet.rows(List.of(new StockLevel(sku, units, 1, 1, 1, 1)));
    }
}
