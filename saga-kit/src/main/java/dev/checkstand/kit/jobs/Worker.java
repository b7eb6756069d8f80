package dev.checkstand.kit.jobs;

/** Runs the jobs of one kind. Every bean that implements it is put to work. */
public interface Worker {
    String kind();

    /** The most jobs of one lane that a replica runs at once. */
    int concurrency();

    /**
     * Runs on a thread of its own, with no transaction open. A job runs at least once, and after a crash or a long
     * freeze it can run twice at once, so its effects must bear repeating. An exception is a failure, with backoff.
     *
     * @param failures how many runs in a row have failed
     */
    Next run(Job job, int failures);
}
