package dev.checkstand.kit.event;

import static org.assertj.core.api.Assertions.assertThat;

import dev.checkstand.kit.json.Json;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;

class EnvelopeTest {
    @Property(seed = "1")
    void anyTextSurvivesTheOutboxRow(
            @ForAll @Size(min = 1, max = 5) List<@Chars({'\t', '\n', '\r', '\\', '"', '\0', 'я', ' '}) String> texts) {
        List<Envelope> written = texts.stream()
                .map(text ->
                        new Envelope("id", "type", "time", "", text.length() % 2 == 0 ? null : "00", Json.write(text)))
                .toList();
        StringBuilder row = new StringBuilder();
        written.forEach(envelope -> envelope.appendTo(row));

        List<Envelope> read = new ArrayList<>();
        Envelope.parse(row.toString(), read);

        assertThat(read).isEqualTo(written);
    }
}
