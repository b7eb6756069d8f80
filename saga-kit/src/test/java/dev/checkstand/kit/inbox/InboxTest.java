package dev.checkstand.kit.inbox;

import static dev.checkstand.kit.testing.Reader.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.checkstand.kit.Ids;
import dev.checkstand.kit.admin.Replays;
import dev.checkstand.kit.db.Row;
import dev.checkstand.kit.db.Sql;
import dev.checkstand.kit.deadletter.DeadLetter;
import dev.checkstand.kit.deadletter.DeadLetters;
import dev.checkstand.kit.event.CloudEventHeaders;
import dev.checkstand.kit.event.Envelope;
import dev.checkstand.kit.event.Topics;
import dev.checkstand.kit.json.Json;
import dev.checkstand.kit.testing.Reader;
import dev.checkstand.kit.testing.Reader.Note;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.junit.jupiter.api.Test;

@QuarkusTest
class InboxTest {
    private final String subject = UUID.randomUUID().toString();

    @Inject
    Topics topics;

    @Inject
    Reader reader;

    @Inject
    DeadLetters deadLetters;

    @Inject
    Replays replays;

    @Inject
    InboxReport report;

    @Inject
    Sql sql;

    @Test
    void aCopyIsDroppedInTheSamePollAndInALaterOne() {
        var first = note("first");
        send(List.of(first, first, note("second")));
        reader.gets(subject, "first", "second");

        send(List.of(first, note("third")));

        reader.gets(subject, "first", "second", "third");
        eventually().until(() -> report.status().lag() == 0);
    }

    @Test
    void anEventThatCanWaitKeepsItsPlaceAndIsHandledWithoutAPartnerToo() {
        send(List.of(note("no hurry"), note("next")));
        send(List.of(note("no hurry, and alone")));

        reader.gets(subject, "no hurry", "next", "no hurry, and alone");
        eventually().until(() -> report.status().lag() == 0);
    }

    @Test
    void aBacklogOfFarMoreThanIsKeptInMemoryIsHandledInOrder() {
        String[] texts = IntStream.range(0, 60).mapToObj(n -> "no hurry " + n).toArray(String[]::new);
        String ballast = "x".repeat(500_000);

        send(Stream.of(texts)
                .map(text -> record(
                        "test.Note.v1", Json.write(Map.of("subject", subject, "text", text, "ballast", ballast))))
                .toList());

        reader.gets(subject, texts);
        eventually().until(() -> report.status().lag() == 0);
    }

    @Test
    void whatCanNeverBeReadIsParkedWithItsBytesAndItsNeighboursGoOn() {
        var noValue =
                new ProducerRecord<byte[], byte[]>("notes", null, subject.getBytes(UTF_8), null, note("").headers());
        var badId = note("bad id");
        badId.headers().add(CloudEventHeaders.ID, new byte[] {0, -1});
        var noType = note("no type");
        noType.headers().remove(CloudEventHeaders.TYPE);

        send(List.of(
                note("first"),
                record("test.Note.v1", "{broken\0"),
                noValue,
                badId,
                noType,
                record("test.Note.v1", "{\"subject\": \"no text\"}"),
                record("test.Note.v2", "{}"),
                record("test.Gossip.v1", "not even read"),
                record("test.Note.v1", "{\"subject\": \"" + subject + "\", \"text\": \"last\", \"new\": 1}")));

        reader.gets(subject, "first", "last");
        List<DeadLetter> parked = parked();
        assertThat(parked).hasSize(6);
        assertThat(deadLetters.recordOf(parked.get(0)).value()).isEqualTo("{broken\0".getBytes(UTF_8));
        assertThat(parked.get(1).cause()).contains("no value");
        assertThat(deadLetters
                        .recordOf(parked.get(2))
                        .headers()
                        .lastHeader(CloudEventHeaders.ID)
                        .value())
                .containsExactly(0, -1);
        assertThat(parked.get(3).cause()).contains("ce_type");
        assertThat(parked.get(4).cause()).contains("text");
        assertThat(parked.get(5).cause()).contains("version of test.Note.v2");
    }

    @Test
    void anEventThatItsHandlerChokesOnIsParkedAloneAndHandledOnceWhenReplayed() {
        reader.reactions.put(subject, note -> {
            if (note.text().equals("poison")) {
                throw new IllegalStateException("a bug");
            }
        });
        send(List.of(note("a"), note("b"), note("poison"), note("c"), note("d")));
        reader.gets(subject, "a", "b", "c", "d");
        DeadLetter letter = parked().get(0);
        assertThat(replays.replay(letter, "sam").status()).isEqualTo(DeadLetter.Status.WAITING);

        reader.reactions.remove(subject);

        assertThat(replays.replay(letter, "sam").status()).isEqualTo(DeadLetter.Status.REPLAYED);
        assertThat(replays.replay(letter, "kim").resolvedBy()).isEqualTo("sam");
        reader.gets(subject, "a", "b", "c", "d", "poison");
    }

    @Test
    void aDatabaseThatKeepsFailingIsWaitedForAndNothingIsParked() {
        var failures = new AtomicInteger(5);
        reader.reactions.put(subject, note -> {
            if (failures.getAndDecrement() > 0) {
                sql.query("SELECT pg_terminate_backend(pg_backend_pid())", Row::bool);
            }
        });

        send(List.of(note("a"), note("b")));

        reader.gets(subject, "a", "b");
        assertThat(parked()).isEmpty();
    }

    private List<DeadLetter> parked() {
        return deadLetters.list(DeadLetter.Status.WAITING, Ids.FIRST, 1_000).stream()
                .filter(letter -> subject.equals(letter.key()))
                .toList();
    }

    private ProducerRecord<byte[], byte[]> note(String text) {
        return record("test.Note.v1", Json.write(new Note(subject, text)));
    }

    private ProducerRecord<byte[], byte[]> record(String type, String data) {
        return new Envelope(Ids.next().toString(), type, Instant.now().toString(), subject, null, data)
                .toRecord("notes");
    }

    /** In one Kafka batch, so that one poll has them all. */
    private void send(List<ProducerRecord<byte[], byte[]>> records) {
        topics.createMissing();
        try (var producer = new KafkaProducer<>(
                topics.clientSettings(Map.of("linger.ms", 10_000)),
                new ByteArraySerializer(),
                new ByteArraySerializer())) {
            List<? extends Future<?>> acks =
                    records.stream().map(producer::send).toList();
            producer.flush();
            assertThat(acks).allMatch(Future::isDone);
        }
    }
}
