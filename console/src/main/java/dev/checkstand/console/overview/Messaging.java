package dev.checkstand.console.overview;

import dev.checkstand.console.api.Answer;
import dev.checkstand.console.api.Api;
import dev.checkstand.console.api.Call;
import dev.checkstand.console.api.Service;
import org.jspecify.annotations.Nullable;

/** How well one service's events get out, and the others' get in. */
public record Messaging(Service service, Answer<Relay> relay, Answer<Inbox> inbox) {
    /** A sound relay's heartbeat is under three seconds old. */
    private static final long STALLED_MILLIS = 10_000;

    private static final long BEHIND_EVENTS = 20_000;

    public record Relay(
            boolean streaming,
            long retainedWalBytes,
            @Nullable Long heartbeatAgeMillis) {}

    public record Inbox(int consumers, long lag) {}

    public record Condition(String tone, String text) {}

    static Messaging of(Service service, Api api) {
        return new Messaging(
                service,
                api.ask(Call.get(service, "/admin/relay"), Relay.class),
                api.ask(Call.get(service, "/admin/inbox"), Inbox.class));
    }

    public Condition condition() {
        if (relay.trouble() != null) {
            return new Condition("bad", "Down");
        }
        if (inbox.trouble() != null) {
            return new Condition("bad", "No Kafka");
        }
        Long age = relay.value().heartbeatAgeMillis();
        if (!relay.value().streaming() || age == null || age > STALLED_MILLIS) {
            return new Condition("bad", "Relay stalled");
        }
        if (inbox.value().consumers() == 0) {
            return new Condition("bad", "No consumer");
        }
        return inbox.value().lag() > BEHIND_EVENTS ? new Condition("warn", "Behind") : new Condition("good", "Healthy");
    }
}
