package dev.checkstand.audit;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Reads the orders that disagreed again and again, until each has come right or has stayed wrong for too long. */
final class SecondLook {
    private static final int MOST_AT_ONCE = 50_000;
    private static final Duration PAUSE = Duration.ofMillis(250);

    /** {@code since} is when it was first seen wrong, or when it was restated. */
    private record Suspect(UUID id, Instant since, boolean restated) {}

    private final Services services;
    private final Duration patience;
    private final boolean repair;
    private final Tally tally;
    private List<Suspect> suspects = new ArrayList<>();

    SecondLook(Services services, Duration patience, boolean repair, Tally tally) {
        this.services = services;
        this.patience = patience;
        this.repair = repair;
        this.tally = tally;
    }

    /** Takes ids in ascending order. */
    void add(UUID id) {
        suspects.add(new Suspect(id, Instant.now(), false));
        if (suspects.size() == MOST_AT_ONCE) {
            finish();
        }
    }

    void finish() {
        while (!suspects.isEmpty()) {
            Api.pause(PAUSE);
            Instant began = Instant.now();
            var dossiers = new Dossiers(services, Listing.Pace.SKIPPING);
            List<Suspect> undecided = new ArrayList<>();
            for (Suspect suspect : suspects) {
                tally.progress("orders that disagree");
                judge(suspect, dossiers.of(suspect.id()), began).ifPresent(undecided::add);
            }
            suspects = undecided;
        }
    }

    private Optional<Suspect> judge(Suspect suspect, Dossier dossier, Instant readAfter) {
        List<Finding> findings = Rules.brokenBy(dossier);
        if (findings.isEmpty()) {
            tally.repaired += suspect.restated() ? 1 : 0;
            return Optional.empty();
        }
        if (repair && !suspect.restated() && dossier.order() != null) {
            services.orders().post("/orders/" + suspect.id() + "/restate");
            return Optional.of(new Suspect(suspect.id(), Instant.now(), true));
        }
        if (readAfter.isBefore(suspect.since().plus(patience))) {
            return Optional.of(suspect);
        }
        findings.forEach(tally::found);
        return Optional.empty();
    }
}
