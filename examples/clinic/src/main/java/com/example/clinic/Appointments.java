package com.example.clinic;

import dev.checkstand.kit.db.Sql;
import dev.checkstand.kit.outbox.Outbox;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.BadRequestException;
import jakarta.ws.rs.ClientErrorException;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response.Status;
import java.time.Instant;
import java.util.UUID;

@Path("/appointments")
public class Appointments {
    public record Booking(Instant slot, String patient) {}

    private final Sql sql;
    private final Outbox outbox;

    Appointments(Sql sql, Outbox outbox) {
        this.sql = sql;
        this.outbox = outbox;
    }

    @POST
    @Transactional
    public AppointmentBooked book(Booking booking) {
        if (booking == null || booking.slot() == null || booking.patient() == null) {
            throw new BadRequestException("A booking needs a slot and a patient");
        }
        var booked = new AppointmentBooked(UUID.randomUUID(), booking.slot());
        outbox.publish(booked.id(), booked);

        String insert = "INSERT INTO appointments (id, slot, patient) VALUES (?, ?, ?) ON CONFLICT DO NOTHING";
        if (sql.update(insert, booked.id(), booking.slot(), booking.patient()) == 0) {
            // This rolls the transaction back, and the event with it.
            throw new ClientErrorException("The slot is taken", Status.CONFLICT);
        }
        return booked;
    }
}
