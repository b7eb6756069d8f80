package com.example.clinic;

import dev.checkstand.kit.jobs.Job;
import dev.checkstand.kit.jobs.Next;
import dev.checkstand.kit.jobs.Timing;
import dev.checkstand.kit.jobs.Worker;
import jakarta.inject.Singleton;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Asks the text message gateway to confirm an appointment, until it has. */
@Singleton
class Confirmations implements Worker {
    static final String KIND = "confirmation";

    private final HttpClient http = HttpClient.newHttpClient();
    private final URI gateway;

    Confirmations(@ConfigProperty(name = "clinic.gateway") URI gateway) {
        this.gateway = gateway;
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public int concurrency() {
        return 4;
    }

    @Override
    public Next run(Job job, int failures) {
        var request = HttpRequest.newBuilder(gateway)
                .timeout(Duration.ofSeconds(30))
                // A job can run twice, and the gateway needs to know a repeat.
                .header("Idempotency-Key", job.key())
                .POST(BodyPublishers.ofString("Your appointment " + job.key() + " is booked."))
                .build();
        int status = http.sendAsync(request, BodyHandlers.discarding()).join().statusCode();
        return status / 100 == 2 ? Next.DONE : Next.backOff(failures, Timing.Priority.NORMAL);
    }
}
