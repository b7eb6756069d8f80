package dev.checkstand.console.show;

import io.quarkus.qute.TemplateExtension;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;

/** Counts, sizes and times as people read them. Times are in UTC, as the logs' are. */
@TemplateExtension
public final class Figures {
    private static final DateTimeFormatter MOMENT = DateTimeFormatter.ofPattern(
                    "d MMM yyyy, HH:mm:ss 'UTC'", Locale.ENGLISH)
            .withZone(ZoneOffset.UTC);
    private static final DateTimeFormatter CLOCK =
            DateTimeFormatter.ofPattern("HH:mm:ss").withZone(ZoneOffset.UTC);
    private static final List<String> SIZES = List.of("B", "kB", "MB", "GB", "TB");

    private Figures() {}

    public static String grouped(Number count) {
        return String.format(Locale.ROOT, "%,d", count.longValue());
    }

    /** "1 order", "2 orders". */
    public static String counted(Number count, String noun) {
        return grouped(count) + " " + noun + (count.longValue() == 1 ? "" : "s");
    }

    /** A change, or nothing if there is none. */
    public static String signed(Number change) {
        return change.longValue() == 0 ? "" : String.format(Locale.ROOT, "%+,d", change.longValue());
    }

    public static String asSize(Number bytes) {
        double size = bytes.doubleValue();
        int unit = 0;
        for (; size >= 999.5 && unit < SIZES.size() - 1; unit++) {
            size /= 1000;
        }
        return brief(size) + " " + SIZES.get(unit);
    }

    /** Of a number of milliseconds. */
    public static String asTime(Number millis) {
        double length = Math.max(0, millis.doubleValue());
        if (length < 999.5) {
            return brief(length) + " ms";
        }
        if (length < 60_000) {
            return brief(length / 1000) + " s";
        }
        Duration time = Duration.ofMillis((long) length);
        if (time.toHours() == 0) {
            return pair(time.toMinutes(), "min", time.toSecondsPart(), "s");
        }
        return time.toDays() == 0
                ? pair(time.toHours(), "h", time.toMinutesPart(), "min")
                : pair(time.toDays(), "d", time.toHoursPart(), "h");
    }

    /** With a decimal only below ten. */
    public static String brief(Number figure) {
        double value = figure.doubleValue();
        return String.format(Locale.ROOT, value < 10 ? "%.1f" : "%,.0f", value).replaceFirst("\\.0$", "");
    }

    public static String moment(Instant time) {
        return MOMENT.format(time);
    }

    public static String clock(Instant time) {
        return CLOCK.format(time);
    }

    public static String ago(Instant time) {
        Duration age = Duration.between(time, Instant.now());
        if (age.toHours() == 0) {
            return age.toMinutes() < 1 ? "just now" : age.toMinutes() + " min ago";
        }
        return age.toDays() < 2 ? age.toHours() + " h ago" : age.toDays() + " days ago";
    }

    private static String pair(long large, String largeUnit, long small, String smallUnit) {
        return large + " " + largeUnit + (small == 0 ? "" : " " + small + " " + smallUnit);
    }
}
