package dev.checkstand.console.session;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.checkstand.console.ConsoleConfig;
import io.quarkus.runtime.Startup;
import io.quarkus.runtime.configuration.ConfigurationException;
import io.quarkus.vertx.http.runtime.security.PersistentLoginManager;
import io.vertx.core.http.Cookie;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** All that the console remembers is in two encrypted cookies, so any replica can serve any request. */
@Startup
@Singleton
class Cookies {
    private static final int SHORTEST_SECRET = 16;
    private static final String SESSION = "checkstand-session";
    private static final String NOTICE = "checkstand-notice";
    private static final int LONGEST_NOTICE = 600;

    private final PersistentLoginManager sealed;
    private final ObjectMapper json;

    Cookies(ConsoleConfig config, ObjectMapper json) {
        if (config.secret().length() < SHORTEST_SECRET) {
            throw new ConfigurationException(
                    "CHECKSTAND_CONSOLE_SECRET needs at least " + SHORTEST_SECRET + " characters.");
        }
        this.json = json;
        sealed = new PersistentLoginManager(
                config.secret(), SESSION, config.sessionLength().toMillis(), 0, true, "LAX", "/", -1, null);
    }

    Optional<Session> session(RoutingContext http) {
        try {
            var cookie = sealed.restore(http, SESSION);
            return Optional.ofNullable(cookie == null ? null : json.readValue(cookie.getPrincipal(), Session.class));
        } catch (JsonProcessingException notASession) {
            return Optional.empty();
        }
    }

    void keep(Session session, RoutingContext http) {
        sealed.save(json.valueToTree(session).toString(), http, SESSION, null, overHttps(http));
    }

    /** For the next page to show. A browser drops a cookie of more than 4 KB. */
    void leaveNotice(String text, RoutingContext http) {
        sealed.save(text.substring(0, Math.min(text.length(), LONGEST_NOTICE)), http, NOTICE, null, overHttps(http));
    }

    @Nullable
    String takeNotice(RoutingContext http) {
        var cookie = sealed.restore(http, NOTICE);
        if (cookie == null) {
            return null;
        }
        http.response().addCookie(Cookie.cookie(NOTICE, "").setPath("/").setMaxAge(0));
        return cookie.getPrincipal();
    }

    /** Anyone can send the header, but all it does is restrict their own cookie. */
    private static boolean overHttps(RoutingContext http) {
        return http.request().isSSL() || "https".equals(http.request().getHeader("X-Forwarded-Proto"));
    }
}
