package dev.checkstand.inventory.rest.csv;

import dev.checkstand.kit.problem.Problem;
import java.io.IOException;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** The first row that names both {@code sku} and {@code on_hand}, under whichever separator makes it do so. */
final class Header {
    private static final int LAST_ROW = 50;
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');

    private final CSVFormat format;
    private final CSVRecord headings;
    private final Map<Column, Integer> positions = new EnumMap<>(Column.class);

    private Header(CSVFormat format, CSVRecord headings) {
        this.format = format;
        this.headings = headings;
        for (Column column : Column.values()) {
            for (int i = 0; i < headings.size(); i++) {
                if (column.isNamedBy(headings.get(i)) && positions.put(column, i) != null) {
                    throw RowErrors.unreadable(row(), "has two columns named " + column.heading() + ". Remove one");
                }
            }
        }
    }

    static Header find(String startOfFile) throws IOException {
        for (char separator : SEPARATORS) {
            // Empty lines are kept as rows, so that row numbers are those that a spreadsheet shows.
            CSVFormat format = CSVFormat.RFC4180
                    .builder()
                    .setDelimiter(separator)
                    .setIgnoreSurroundingSpaces(true)
                    .get();
            CSVFormat forgiving = format.builder()
                    .setTrailingData(true)
                    .setLenientEof(true)
                    .setMaxRows(LAST_ROW)
                    .get();
            try (CSVParser rows = CSVParser.parse(startOfFile, forgiving)) {
                for (CSVRecord row : rows) {
                    if (names(row, Column.SKU) && names(row, Column.ON_HAND)) {
                        return new Header(format, row);
                    }
                }
            }
        }
        throw Problem.of(
                        400,
                        RowErrors.INVALID_FILE,
                        "None of the first " + LAST_ROW + " rows is a header with the columns sku and on_hand."
                                + " Send the sheet as CSV, with commas, semicolons or tabs between its cells")
                .raise();
    }

    CSVFormat format() {
        return format;
    }

    long row() {
        return headings.getRecordNumber();
    }

    int width() {
        return headings.size();
    }

    /** Trimmed, and empty where the file has no such column or the row ends early. */
    String cell(CSVRecord row, Column column) {
        Integer position = positions.get(column);
        return position != null && position < row.size() ? Cells.trim(row.get(position)) : "";
    }

    List<String> ignored() {
        return headings.stream()
                .map(Cells::trim)
                .filter(heading -> !heading.isEmpty())
                .filter(heading -> Arrays.stream(Column.values()).noneMatch(column -> column.isNamedBy(heading)))
                .toList();
    }

    private static boolean names(CSVRecord row, Column column) {
        return row.stream().anyMatch(column::isNamedBy);
    }
}
