package dev.checkstand.console.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Puts people's text into URLs. */
public final class Urls {
    private Urls() {}

    /** Each {@code {}} stands for the next value. */
    public static String path(String template, Object... values) {
        return template.replace("{}", "%s")
                .formatted(Arrays.stream(values).map(Urls::segment).toArray());
    }

    /** Adds a query parameter, unless it has no value. */
    public static String with(String url, String name, @Nullable Object value) {
        return value == null || value.toString().isEmpty()
                ? url
                : url + (url.contains("?") ? "&" : "?") + name + "=" + encode(value.toString());
    }

    public static String encode(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }

    /** A name that is empty or only dots would address another resource. */
    private static String segment(@Nullable Object value) {
        if (value == null || value.toString().matches("\\.{0,2}")) {
            throw new Trouble(400, "A name cannot be empty, . or ..");
        }
        return encode(value.toString());
    }
}
