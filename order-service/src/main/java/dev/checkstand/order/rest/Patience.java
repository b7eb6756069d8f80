package dev.checkstand.order.rest;

import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** {@code Prefer: wait=SECONDS}. As RFC 7240 has it, a preference that cannot be honoured is no error. */
final class Patience {
    static final String HEADER = "Prefer";

    private static final int LONGEST_SECONDS = 30;
    private static final Pattern WAIT = Pattern.compile("(?i)(?:^|,)\\s*wait\\s*=\\s*\"?(\\d{1,9})");

    private Patience() {}

    static Duration of(@Nullable String prefer) {
        Matcher wait = WAIT.matcher(prefer == null ? "" : prefer);
        return Duration.ofSeconds(wait.find() ? Math.min(Long.parseLong(wait.group(1)), LONGEST_SECONDS) : 0);
    }
}
