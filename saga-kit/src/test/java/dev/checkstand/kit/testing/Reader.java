package dev.checkstand.kit.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.checkstand.kit.db.Transactions;
import dev.checkstand.kit.inbox.EventHandler;
import dev.checkstand.kit.inbox.Received;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.awaitility.core.ConditionFactory;

/** The test service's handler. It remembers the notes whose handling was committed. */
@Singleton
public class Reader implements EventHandler<Reader.Note> {
    public record Note(String subject, String text) {}

    /** By subject: what to do on the way, such as failing. */
    public final ConcurrentHashMap<String, Consumer<Note>> reactions = new ConcurrentHashMap<>();

    private final Queue<Note> handled = new ConcurrentLinkedQueue<>();
    private final Transactions transactions;

    Reader(Transactions transactions) {
        this.transactions = transactions;
    }

    public static ConditionFactory eventually() {
        return await().atMost(Duration.ofSeconds(90)).pollInterval(Duration.ofMillis(50));
    }

    @Override
    public Set<Class<? extends Note>> types() {
        return Set.of(Note.class);
    }

    @Override
    public void handle(List<Received<Note>> events) {
        List<Note> notes = events.stream().map(Received::event).toList();
        notes.forEach(note -> reactions.getOrDefault(note.subject(), any -> {}).accept(note));
        transactions.afterCommit(() -> handled.addAll(notes));
    }

    @Override
    public boolean canWait(Note note) {
        return note.text().startsWith("no hurry");
    }

    public List<String> about(String subject) {
        return handled.stream()
                .filter(note -> note.subject().equals(subject))
                .map(Note::text)
                .toList();
    }

    /** Waits for the last of these, then expects exactly these. */
    public void gets(String subject, String... texts) {
        eventually().until(() -> about(subject).contains(texts[texts.length - 1]));
        assertThat(about(subject)).containsExactly(texts);
    }
}
