package dev.checkstand.e2e.audit;

import dev.checkstand.audit.Audit;
import dev.checkstand.audit.Deployment;
import dev.checkstand.audit.Finding;
import dev.checkstand.e2e.harness.TestStack;
import dev.checkstand.stack.StackFile;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Audits of a test's stack. */
public final class Audits {
    private Audits() {}

    public static Audit of(TestStack stack, Duration patience, boolean repair) {
        StackFile file = stack.file();
        return new Audit(
                new Deployment(file.orders(), file.inventory(), file.payments(), file.operatorKey()), patience, repair);
    }

    /** For a stack on which nothing moves, so that there is nothing to wait for. */
    static List<Finding> findings(TestStack stack) {
        List<Finding> findings = new ArrayList<>();
        of(stack, Duration.ZERO, false).run(findings::add);
        return findings;
    }
}
