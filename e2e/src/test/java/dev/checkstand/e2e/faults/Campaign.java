package dev.checkstand.e2e.faults;

/** Plays a schedule of faults against a stack under load. */
record Campaign(Rig rig) {
    void run() {
        Dose dose = rig.dose();
        rig.logbook().note("starting with seed " + dose.seed());
        var schedule = new Schedule(dose.seed());
        try (var traffic = new Traffic(rig)) {
            schedule.opening().stream()
                    .map(act -> act.keeping(dose.kinds()))
                    .filter(act -> !act.isEmpty())
                    .forEach(this::play);
            while (dose.hasTimeLeft()
                    && (rig.logbook().faults() < dose.faults()
                            || rig.books().sales.size() < dose.orders())) {
                schedule.nextRound().forEach(this::play);
            }
        } finally {
            rig.logbook().report();
        }
    }

    private void play(Schedule.Act act) {
        Waits.together(act.faults().entrySet().stream()
                .map(lane -> () -> lane.getValue().forEach(fault -> strike(fault, rig.target(lane.getKey())))));
        expectRecovery("the round", () -> {
            Waits.together(rig.targets().stream().map(target -> target::awaitRecovery));
            rig.awaitOutcomes();
        });
        rig.logbook()
                .note("%d faults and %d orders so far"
                        .formatted(rig.logbook().faults(), rig.books().sales.size()));
    }

    private void strike(Fault fault, Target target) {
        if (!rig.dose().hasTimeLeft()) {
            return;
        }
        String blow = fault + " at " + target.service().label();
        rig.logbook().note(blow);
        expectRecovery(blow, () -> {
            fault.strike(target);
            target.awaitRecovery();
        });
        rig.logbook().struck(fault);
    }

    /** A failure is noted at once, because on a broken shop the clients take minutes more to give up. */
    private void expectRecovery(String blow, Runnable work) {
        try {
            work.run();
        } catch (RuntimeException | AssertionError e) {
            rig.logbook().note(blow + " FAILED: " + e);
            throw new AssertionError(
                    "No recovery from " + blow + ", with seed " + rig.dose().seed(), e);
        }
    }
}
