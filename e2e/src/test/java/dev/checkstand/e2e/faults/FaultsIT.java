package dev.checkstand.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.checkstand.audit.Audit;
import dev.checkstand.audit.Finding;
import dev.checkstand.audit.Report;
import dev.checkstand.e2e.audit.Audits;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;

/** Everything that breaks a stack. The tests share one, and each leaves it with books that agree. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class FaultsIT {
    private Rig rig;

    @BeforeAll
    void start() {
        rig = Rig.start(Dose.chosen());
    }

    @AfterAll
    void stop() {
        if (rig != null) {
            rig.close();
        }
    }

    @Test
    @Order(1)
    void throughEveryFaultNothingIsLostDoubledOrStuck() {
        new Campaign(rig).run();

        Judge.expectNothingLostDoubledOrStuck(rig);
    }

    @Test
    @Order(2)
    void theAuditOfABusyShopRaisesNoFalseAlarm() {
        try (var traffic = new Traffic(rig)) {
            for (int run = 0; run < 3; run++) {
                List<Finding> findings = new ArrayList<>();
                Instant began = Instant.now();
                Report report =
                        Audits.of(rig.stack(), Audit.USUAL_PATIENCE, false).run(findings::add);
                rig.logbook().note("live audit in " + Duration.between(began, Instant.now()) + ": " + report);

                assertThat(findings).isEmpty();
            }
        }
    }

    @Test
    @Order(3)
    void overloadIsShedAndEveryAcceptedOrderSettles() {
        var overload = new Overload(rig);
        overload.expectSheddingByAge();
        overload.expectSheddingByNumber();

        Judge.expectNothingLostDoubledOrStuck(rig);
    }

    @Test
    @Order(4)
    void outboxDedupAndWalLevelOff() {
        if (rig.dose().soak()) {
            Storage.expectLevelUnderLoad(rig);
        }
        rig.awaitQuiet();
        Waits.together(rig.targets().stream().map(target -> () -> Storage.expectToDrainWhenIdle(target.database())));
    }
}
