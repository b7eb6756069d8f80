package com.example.clinic;

import dev.checkstand.kit.inbox.EventHandler;
import dev.checkstand.kit.inbox.Received;
import dev.checkstand.kit.jobs.Job;
import dev.checkstand.kit.jobs.Jobs;
import dev.checkstand.kit.jobs.Timing;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Set;

/** Runs inside a transaction, so it leaves the call to the gateway to a job. */
@Singleton
class Bookings implements EventHandler<AppointmentBooked> {
    private final Jobs jobs;

    Bookings(Jobs jobs) {
        this.jobs = jobs;
    }

    @Override
    public Set<Class<? extends AppointmentBooked>> types() {
        return Set.of(AppointmentBooked.class);
    }

    @Override
    public void handle(List<Received<AppointmentBooked>> events) {
        jobs.schedule(events.stream()
                .map(received -> new Job(
                        Confirmations.KIND, "gateway", received.event().id().toString()))
                .map(job -> new Jobs.Booking(job, Timing.now(Timing.Priority.NORMAL)))
                .toList());
    }
}
