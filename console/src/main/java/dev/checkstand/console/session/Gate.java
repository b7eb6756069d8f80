package dev.checkstand.console.session;

import dev.checkstand.console.api.Urls;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** Turns away whoever has not signed in, before any of their request's body is read. */
@Singleton
class Gate {
    static final String SIGN_IN = "/sign-in";
    private static final int PRIORITY = 100;

    private final Cookies cookies;

    Gate(Cookies cookies) {
        this.cookies = cookies;
    }

    void install(@Observes Filters filters) {
        filters.register(this::admit, PRIORITY);
    }

    private void admit(RoutingContext http) {
        String path = http.normalizedPath();
        if (path.startsWith("/assets/") || path.startsWith("/q/health")) {
            http.next();
            return;
        }
        http.response().putHeader("Cache-Control", "no-store");
        if (path.equals(SIGN_IN)
                || cookies.session(http).filter(Session::signedIn).isPresent()) {
            http.next();
        } else if (http.request().method().equals(HttpMethod.GET)
                && http.request().getHeader(Visit.SCRIPT) == null) {
            String next = path.equals("/") ? null : http.request().uri();
            http.response()
                    .setStatusCode(303)
                    .putHeader("Location", Urls.with(SIGN_IN, "next", next))
                    .end();
        } else {
            http.response()
                    .setStatusCode(401)
                    .putHeader("Content-Type", "text/plain;charset=UTF-8")
                    .end("Your session has ended, and nothing was done. Reload the page to sign in again.");
        }
    }
}
