package dev.checkstand.e2e.faults;

import static dev.checkstand.client.Service.INVENTORY;
import static dev.checkstand.client.Service.ORDERS;
import static dev.checkstand.client.Service.PAYMENTS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.checkstand.client.Request;
import dev.checkstand.client.Service;
import dev.checkstand.client.Stock;
import dev.checkstand.e2e.harness.Outage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.header.Headers;

/** Records that are broken, repeated, refused, late or gone. */
final class RecordFaults {
    private static final int SMALL_RECORDS = 200_000;
    private static final int USUAL_RECORDS = 1_048_588;

    private RecordFaults() {}

    /** Copies of a real event, sound and spoilt, and behind them a good event that must still be answered. */
    static void badRecords(Target target) {
        Rig rig = target.rig();
        var heard = new ConcurrentLinkedQueue<ConsumerRecord<byte[], byte[]>>();
        Runnable stopListening = rig.wiretap().listen(heard::add);
        String order = rig.books().place(Sale.ofOne(Books.PLENTY.get(0))).id;
        Function<Service, List<ConsumerRecord<byte[], byte[]>>> from = writer -> heard.stream()
                .filter(record ->
                        record.topic().equals(Broker.topicOf(writer)) && new String(record.key(), UTF_8).equals(order))
                .toList();
        Waits.until(
                "order " + order + " is reserved",
                () -> !from.apply(ORDERS).isEmpty() && !from.apply(INVENTORY).isEmpty());
        var placed = from.apply(ORDERS).get(0);
        var reserved = from.apply(INVENTORY).get(0);

        List<ProducerRecord<byte[], byte[]>> records = new ArrayList<>(spoilt(placed));
        records.addAll(spoilt(reserved));
        records.add(copy(
                placed,
                placed.value(),
                Map.of("ce_id", UUID.randomUUID().toString(), "ce_type", "dev.checkstand.OrderRestated.v1")));
        Set<String> known = new HashSet<>();
        records.forEach(record -> known.add(idOf(record.headers())));
        from.apply(INVENTORY).forEach(record -> known.add(idOf(record.headers())));
        rig.broker().send(records);

        for (Target each : rig.targets()) {
            // Payments read both topics.
            each.awaitDeadLetters(order, each.service() == PAYMENTS ? 6 : 3)
                    .forEach(letter -> each.resolve(letter, "discard"));
        }
        Waits.until(
                "inventory has answered the good record",
                () -> from.apply(INVENTORY).stream().anyMatch(record -> !known.contains(idOf(record.headers()))));
        stopListening.run();
    }

    /** Inventory parks an order that it cannot store, hears that it is cancelled, and is then told to try again. */
    static void replayAfterCancel(Target inventory) {
        Rig rig = inventory.rig();
        String sku = rig.books().newSku(5);
        inventory
                .database()
                .run(
                        "ALTER TABLE reservations ADD CONSTRAINT jinx CHECK (status <> 'RESERVED' OR strpos(items, '%s') = 0) NOT VALID"
                                .formatted(sku));
        Sale sale = rig.books().place(Sale.ofOne(sku));
        inventory.awaitDeadLetters(sale.id, 1);
        sale.cancel(rig.shop());
        Waits.until(
                "inventory has released order " + sale.id,
                () -> rig.shop()
                        .call(Request.get(INVENTORY, "/reservations/{}", sale.id))
                        .isSuccess());
        inventory.database().run("ALTER TABLE reservations DROP CONSTRAINT jinx");

        // A reminder may have been parked as well.
        inventory.deadLetters(sale.id).forEach(letter -> inventory.resolve(letter, "replay"));
        assertThat(rig.shop().stock(sku)).as("stock after the late replay").isEqualTo(new Stock(5, 0, 5));
    }

    /** The events behind the refused one must go on, and its order must settle once Kafka takes such events again. */
    static void eventTooLarge(Target orders) {
        Rig rig = orders.rig();
        rig.broker().limitRecords(ORDERS, SMALL_RECORDS);
        Sale sale = rig.books().place(Sale.ofUnknownSkus(2_000));
        orders.awaitDeadLetters(sale.id, 1);
        orders.awaitRelay();
        rig.broker().limitRecords(ORDERS, USUAL_RECORDS);
        Waits.until(
                "order " + sale.id + " is rejected",
                () -> rig.shop().order(sale.id).status().equals("REJECTED"));
        orders.deadLetters(sale.id).forEach(letter -> orders.resolve(letter, "replay"));
    }

    /** Everything in the service's topics is deleted, with what it has not read yet. */
    static void loseRecords(Target target) {
        Rig rig = target.rig();
        Target.whileFrozen(target.replicas(), () -> {
            // Time for records to pile up unread.
            Waits.pause(Duration.ofSeconds(3));
            var ends = rig.broker().ends(Broker.readBy(target.service()));
            rig.wiretap().awaitHeard(ends);
            rig.broker().deleteUpTo(ends);
        });
    }

    static void replayHistory(Target target) {
        try (Outage outage = target.rig().stack().outageOf(target.service())) {
            target.database().run("TRUNCATE saga_kit.inbox");
            target.rig().broker().rewind(target.service());
        }
    }

    /** Broken JSON, a null value and a bad header, between a copy under the same id and one under another. */
    private static List<ProducerRecord<byte[], byte[]>> spoilt(ConsumerRecord<byte[], byte[]> real) {
        byte[] value = real.value();
        return List.of(
                copy(real, value, Map.of()),
                copy(real, Arrays.copyOf(value, value.length / 2), Map.of()),
                copy(real, null, Map.of()),
                copy(real, value, Map.of("ce_id", "not an id")),
                copy(real, value, Map.of("ce_id", UUID.randomUUID().toString())));
    }

    private static ProducerRecord<byte[], byte[]> copy(
            ConsumerRecord<byte[], byte[]> real, byte[] value, Map<String, String> headers) {
        var copy = new ProducerRecord<>(
                real.topic(),
                real.partition(),
                real.key(),
                value,
                List.of(real.headers().toArray()));
        headers.forEach((name, text) -> copy.headers().remove(name).add(name, text.getBytes(UTF_8)));
        return copy;
    }

    private static String idOf(Headers headers) {
        return new String(headers.lastHeader("ce_id").value(), UTF_8);
    }
}
