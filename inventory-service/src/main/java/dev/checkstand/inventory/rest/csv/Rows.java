package dev.checkstand.inventory.rest.csv;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.function.Consumer;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.input.ProxyReader;

/** A file's rows, one at a time. The parser holds a whole row in memory, so a row's length is watched as it is read. */
final class Rows extends ProxyReader {
    private static final int LONGEST_ROW = 1_000_000;

    private long finished;
    private long length;

    private Rows(Reader text) {
        super(text);
    }

    static void forEach(Reader text, CSVFormat format, Consumer<CSVRecord> action) throws IOException {
        var rows = new Rows(text);
        try {
            for (Iterator<CSVRecord> parser = format.parse(rows).iterator(); parser.hasNext(); ) {
                action.accept(parser.next());
                rows.finished++;
                rows.length = 0;
            }
        } catch (UncheckedIOException e) {
            if (e.getCause() instanceof CSVException) {
                throw RowErrors.unreadable(
                        rows.finished + 1,
                        "has a quoted cell that is not closed, or goes on after it is. Inside quotes, write \" as \"\"");
            }
            throw e.getCause();
        }
    }

    @Override
    protected void afterRead(int characters) {
        length += characters;
        if (length > LONGEST_ROW) {
            throw RowErrors.unreadable(
                    finished + 1, "has more than " + LONGEST_ROW + " characters, or a quote that is not closed");
        }
    }
}
