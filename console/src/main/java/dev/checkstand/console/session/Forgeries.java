package dev.checkstand.console.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.checkstand.console.api.Trouble;
import java.security.MessageDigest;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.WithFormRead;
import org.jboss.resteasy.reactive.server.core.ResteasyReactiveRequestContext;
import org.jboss.resteasy.reactive.server.core.multipart.FormData;
import org.jboss.resteasy.reactive.server.multipart.FormValue;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestContext;

/** Reads the form of every POST, and refuses one that lacks its session's token: another site may have sent it. */
class Forgeries {
    private final Visit visit;
    private final Form form;

    Forgeries(Visit visit, Form form) {
        this.visit = visit;
        this.form = form;
    }

    @WithFormRead
    @ServerRequestFilter
    void refuse(ResteasyReactiveContainerRequestContext request) {
        if (Set.of("GET", "HEAD").contains(request.getMethod())) {
            return;
        }
        FormData sent = ((ResteasyReactiveRequestContext) request.getServerRequestContext()).getFormData();
        Map<String, String> fields = new LinkedHashMap<>();
        for (String name : sent == null ? List.<String>of() : sent) {
            FormValue value = requireNonNull(sent).getFirst(name);
            if (!value.isFileItem()) {
                fields.put(name, value.getValue());
            }
        }
        form.fill(fields);
        if (!MessageDigest.isEqual(
                visit.token().getBytes(UTF_8), form.raw("token").getBytes(UTF_8))) {
            throw new Trouble(403, "This form is not from your current session, and nothing was done. Reload the page");
        }
    }
}
