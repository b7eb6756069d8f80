package dev.checkstand.console.session;

import dev.checkstand.console.ConsoleConfig;
import dev.checkstand.console.api.Api;
import dev.checkstand.console.api.Services;
import dev.checkstand.console.api.Urls;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Named;
import jakarta.ws.rs.core.Response;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One request: who makes it, and what they have just been told. Templates know it as {@code cdi:visit}. */
@Named
@RequestScoped
public class Visit {
    /** The console's own scripts send this header. */
    static final String SCRIPT = "X-Console";

    private final RoutingContext http;
    private final Cookies cookies;
    private final Services services;
    private final ConsoleConfig config;
    private final Session session;

    Visit(RoutingContext http, Cookies cookies, Services services, ConsoleConfig config) {
        this.http = http;
        this.cookies = cookies;
        this.services = services;
        this.config = config;
        session = cookies.session(http).orElseGet(Session::anonymous);
    }

    /** The services, with this person's rights. */
    public Api api() {
        return services.withKey(session.key());
    }

    public boolean signedIn() {
        return session.signedIn();
    }

    public String name() {
        return session.name();
    }

    public String role() {
        return isOperator() ? "operator" : String.join(", ", session.roles());
    }

    /** Roles only decide what a page offers. */
    public boolean isOperator() {
        return session.roles().contains("operator");
    }

    public boolean isWarehouse() {
        return session.roles().contains("warehouse");
    }

    public boolean isStorefront() {
        return session.roles().contains("storefront");
    }

    public boolean offersTestOrders() {
        return config.testOrders() && isOperator();
    }

    public String token() {
        return session.token();
    }

    /** An idempotency key for a form. */
    public String once() {
        return UUID.randomUUID().toString();
    }

    public boolean isByScript() {
        return http.request().getHeader(SCRIPT) != null;
    }

    public @Nullable String notice() {
        return isByScript() ? null : cookies.takeNotice(http);
    }

    public String path() {
        return http.normalizedPath();
    }

    public boolean isPaged() {
        return http.queryParams().contains("after");
    }

    /** This list, from another cursor. */
    public String pageAfter(@Nullable String cursor) {
        String url = path();
        for (var parameter : http.queryParams()) {
            if (!parameter.getKey().equals("after")) {
                url = Urls.with(url, Urls.encode(parameter.getKey()), parameter.getValue());
            }
        }
        return Urls.with(url, "after", cursor);
    }

    /** Ends an action: the next page says what was done. */
    public Response done(String notice, String page) {
        cookies.leaveNotice(notice, http);
        return goTo(page);
    }

    /** A script would follow a 303 out of sight. */
    public Response goTo(String page) {
        return Response.status(isByScript() ? 204 : 303)
                .header("Location", page)
                .build();
    }

    void keepSession() {
        become(session);
    }

    void become(Session next) {
        cookies.keep(next, http);
    }
}
