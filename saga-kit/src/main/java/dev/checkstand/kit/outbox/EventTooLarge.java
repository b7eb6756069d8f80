package dev.checkstand.kit.outbox;

/** Kafka would refuse the event, so its transaction must not commit. */
public final class EventTooLarge extends RuntimeException {
    private static final long serialVersionUID = 1;

    EventTooLarge(String type, int bytes, int limit) {
        super(type + " would take " + bytes + " bytes, and the limit is " + limit);
    }
}
