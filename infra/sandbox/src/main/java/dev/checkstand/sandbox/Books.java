package dev.checkstand.sandbox;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Everything that the sandbox knows: in memory, and in an append-only journal that a restart reads back. */
final class Books implements Closeable {
    /** The first answer under an idempotency key, and a digest of the request that got it. */
    record Answer(String key, int request, Reply reply) {}

    record Line(@Nullable Intent intent, @Nullable Answer answer) {}

    /** Where a line is in the journal. Answers are large and seldom replayed, so they stay there. */
    private record Place(long start, long end) {}

    private static final ObjectMapper JSON = JsonMapper.builder()
            .visibility(PropertyAccessor.FIELD, Visibility.ANY)
            .build();

    private final Map<String, Intent> intents = new HashMap<>();
    private final Map<String, List<String>> idsByOrder = new HashMap<>();
    private final Map<String, Place> answers = new HashMap<>();
    private final FileChannel journal;

    Books(Path folder) throws IOException {
        Path file = Files.createDirectories(folder).resolve("journal.json");
        journal = FileChannel.open(file, CREATE, READ, WRITE);
        long whole = 0;
        try (MappingIterator<Line> lines = JSON.readerFor(Line.class).readValues(file.toFile())) {
            while (lines.hasNextValue()) {
                Line line = lines.nextValue();
                Place place = new Place(whole, lines.getCurrentLocation().getByteOffset());
                remember(line, place);
                whole = place.end();
            }
        } catch (JsonParseException | JsonMappingException torn) {
            System.err.println("Dropping the journal's unfinished end, from byte " + whole);
        }
        journal.truncate(whole).position(whole);
    }

    Intent intent(String id) {
        Intent intent = intents.get(id);
        if (intent == null) {
            throw new Refusal(404, "resource_missing", "No such payment_intent: '" + id + "'");
        }
        return intent;
    }

    List<Intent> intentsOf(String orderId) {
        return idsByOrder.getOrDefault(orderId, List.of()).stream()
                .map(this::intent)
                .toList();
    }

    int size() {
        return intents.size();
    }

    Optional<Answer> answer(String key) {
        return Optional.ofNullable(answers.get(key)).map(this::read).map(Line::answer);
    }

    private Line read(Place place) {
        ByteBuffer bytes = ByteBuffer.allocate(Math.toIntExact(place.end() - place.start()));
        try {
            journal.read(bytes, place.start());
            return JSON.readValue(bytes.array(), Line.class);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void save(Intent intent) {
        append(new Line(intent, null));
    }

    void save(Answer answer) {
        append(new Line(null, answer));
    }

    private void append(Line line) {
        try {
            long start = journal.position();
            journal.write(ByteBuffer.wrap(JSON.writeValueAsBytes(line)));
            remember(line, new Place(start, journal.position()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void remember(Line line, Place place) {
        Intent intent = line.intent();
        if (intent != null && intents.put(intent.id, intent) == null) {
            idsByOrder
                    .computeIfAbsent(intent.orderId(), order -> new ArrayList<>(1))
                    .add(intent.id);
        }
        if (line.answer() != null) {
            answers.put(line.answer().key(), place);
        }
    }

    @Override
    public void close() throws IOException {
        journal.close();
    }
}
