package dev.checkstand.console.session;

import dev.checkstand.console.api.Answer;
import dev.checkstand.console.api.Api;
import dev.checkstand.console.api.Call;
import dev.checkstand.console.api.Service;
import dev.checkstand.console.api.Services;
import dev.checkstand.console.api.Trouble;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/")
@Produces(MediaType.TEXT_HTML)
public class SignInPage {
    /** A path on this site. A browser reads // and /\ as the start of another. */
    private static final Pattern OWN_PAGE = Pattern.compile("/(?![/\\\\])\\p{Graph}*");

    @CheckedTemplate
    static class Templates {
        static native TemplateInstance form(@Nullable String next);
    }

    record Holder(String name, List<String> roles) {}

    private final Visit visit;
    private final Form form;
    private final Services services;

    SignInPage(Visit visit, Form form, Services services) {
        this.visit = visit;
        this.form = form;
        this.services = services;
    }

    @GET
    @Path(Gate.SIGN_IN)
    public Response show(@RestQuery @Nullable String next) {
        if (visit.signedIn()) {
            return visit.goTo(ownPage(next));
        }
        visit.keepSession();
        return Response.ok(Templates.form(next).render()).build();
    }

    @POST
    @Path(Gate.SIGN_IN)
    public Response signIn() {
        String key = form.required("key", "API key");
        // The HTTP client would refuse any other header value with an exception that quotes it.
        if (!key.matches("\\p{Print}{1,1000}")) {
            throw new Trouble(400, "A key has only plain letters, digits and punctuation. Copy it again");
        }
        Holder holder = holderOf(services.withKey(key));
        visit.become(Session.of(key, holder.name(), holder.roles()));
        return visit.goTo(ownPage(form.raw("next")));
    }

    @POST
    @Path("/sign-out")
    public Response signOut() {
        visit.become(Session.anonymous());
        return visit.goTo(Gate.SIGN_IN);
    }

    /** Any service can vouch for a key, so that people can sign in during an outage. */
    private static Holder holderOf(Api api) {
        List<Answer<Holder>> answers = Stream.of(Service.values())
                .map(service -> api.ask(Call.get(service, "/key"), Holder.class))
                .toList();
        boolean refused = false;
        for (Answer<Holder> answer : answers) {
            Trouble trouble = answer.trouble();
            if (trouble == null) {
                return answer.value();
            }
            refused |= trouble.status() == 401;
        }
        throw refused
                ? new Trouble(403, "That key is not known here")
                : new Trouble(503, "No service is answering, so the key cannot be checked");
    }

    private static String ownPage(@Nullable String next) {
        return next != null && OWN_PAGE.matcher(next).matches() ? next : "/";
    }
}
