package dev.checkstand.inventory.rest.csv;

import dev.checkstand.events.Sku;
import dev.checkstand.kit.problem.Problem;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;
import org.jspecify.annotations.Nullable;

/** The counts in a file that a spreadsheet saved. It keeps those alone, so other columns cost no memory. */
public final class CountSheet {
    /** What one transaction can write in seconds, and a 256 MB heap can hold if every SKU is of the longest. */
    public static final int MOST_COUNTS = 250_000;

    /** A spreadsheet's own limit, up to which it may save empty rows. */
    private static final int MOST_ROWS = 1 << 20;

    private static final int HEADER_WITHIN = 1 << 16;

    private final Header header;
    private final Map<Sku, Count> counts = new LinkedHashMap<>();
    private final RowErrors errors = RowErrors.inFile();
    private int filledRows;

    private CountSheet(Header header) {
        this.header = header;
    }

    public static CountSheet read(InputStream file, Charset charset) throws IOException {
        // Despite its name, this is Commons IO's reader for any text that may begin with a byte-order mark.
        var text = new BufferedReader(XmlStreamReader.builder()
                .setInputStream(file)
                .setCharset(charset)
                .get());
        char[] start = new char[HEADER_WITHIN];
        text.mark(HEADER_WITHIN + 1);
        var sheet = new CountSheet(Header.find(new String(start, 0, IOUtils.read(text, start))));
        text.reset();
        Rows.forEach(text, sheet.header.format(), sheet::take);
        sheet.errors.requireNone();
        return sheet;
    }

    /** In the file's order. */
    public Collection<Count> counts() {
        return counts.values();
    }

    public @Nullable Count countOf(Sku sku) {
        return counts.get(sku);
    }

    public List<String> ignoredColumns() {
        return header.ignored();
    }

    private void take(CSVRecord row) {
        long number = row.getRecordNumber();
        boolean filled = number > header.row() && hasTextFrom(0, row);
        if (number > MOST_ROWS || (filled && ++filledRows > MOST_COUNTS)) {
            throw Problem.of(
                            413,
                            "TOO_MANY_ROWS",
                            "An import may have at most %d counts, in %d rows. Split the file"
                                    .formatted(MOST_COUNTS, MOST_ROWS))
                    .raise();
        }
        if (hasTextFrom(header.width(), row) && filled) {
            errors.add(
                    number,
                    null,
                    "TOO_MANY_CELLS",
                    "the row has more cells than the header. Put quotes around a cell that contains the separator");
        } else if (filled) {
            takeCount(row);
        }
    }

    private void takeCount(CSVRecord row) {
        Optional<Sku> sku = cell(row, Column.SKU, SkuCell::read);
        Optional<Long> onHand = cell(row, Column.ON_HAND, UnitsCell::read);
        Optional<Long> expected = header.cell(row, Column.EXPECTED_ON_HAND).isEmpty()
                ? Optional.empty()
                : cell(row, Column.EXPECTED_ON_HAND, UnitsCell::read);
        if (sku.isEmpty() || onHand.isEmpty()) {
            return;
        }
        var count = new Count(row.getRecordNumber(), sku.get(), onHand.get(), expected.orElse(null));
        Count earlier = counts.putIfAbsent(count.sku(), count);
        if (earlier != null) {
            errors.add(
                    count.row(),
                    Column.SKU,
                    "DUPLICATE_SKU",
                    count.sku() + " is also in row " + earlier.row() + ". Give each SKU one row, with its whole count");
        }
    }

    private <T> Optional<T> cell(CSVRecord row, Column column, Function<String, T> reader) {
        try {
            return Optional.of(reader.apply(header.cell(row, column)));
        } catch (IllegalArgumentException e) {
            errors.add(row.getRecordNumber(), column, "INVALID_CELL", column.heading() + " " + e.getMessage());
            return Optional.empty();
        }
    }

    private static boolean hasTextFrom(int position, CSVRecord row) {
        return row.stream().skip(position).anyMatch(cell -> !Cells.trim(cell).isEmpty());
    }
}
