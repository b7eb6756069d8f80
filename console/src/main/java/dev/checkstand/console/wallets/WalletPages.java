package dev.checkstand.console.wallets;

import static dev.checkstand.console.api.Service.PAYMENTS;

import dev.checkstand.console.api.Answer;
import dev.checkstand.console.api.Call;
import dev.checkstand.console.api.Page;
import dev.checkstand.console.api.Urls;
import dev.checkstand.console.session.Form;
import dev.checkstand.console.session.Visit;
import dev.checkstand.console.show.Amounts;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.Map;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/wallets")
@Produces(MediaType.TEXT_HTML)
public class WalletPages {
    private static final int PAGE = 50;

    @CheckedTemplate
    static class Templates {
        static native TemplateInstance list(@Nullable Answer<Page<Wallet>> found);

        static native TemplateInstance wallet(Wallet wallet, Answer<Page<Wallet.Entry>> history);
    }

    private final Visit visit;
    private final Form form;

    WalletPages(Visit visit, Form form) {
        this.visit = visit;
        this.form = form;
    }

    @GET
    public String list(@RestQuery @Nullable String after) {
        Call list = Call.get(PAYMENTS, "/wallets").where("after", after).where("limit", PAGE);
        return Templates.list(visit.isOperator() ? visit.api().list(list, Wallet.class) : null)
                .render();
    }

    @GET
    @Path("/wallet")
    public String wallet(@RestQuery @DefaultValue("") String customer, @RestQuery @Nullable String after) {
        Call entries = Call.get(PAYMENTS, "/wallets/{}/entries", customer)
                .where("newestFirst", true)
                .where("after", after)
                .where("limit", PAGE);
        Answer<Page<Wallet.Entry>> history = visit.api().list(entries, Wallet.Entry.class);
        Wallet wallet = visit.api()
                .ask(Call.get(PAYMENTS, "/wallets/{}", customer), Wallet.class)
                .value();
        return Templates.wallet(wallet, history).render();
    }

    @POST
    @Path("/{kind:deposits|withdrawals}")
    public Response move(@RestPath String kind) {
        String customer = form.raw("customer");
        long amount = form.amount("amount", "Amount");
        visit.api()
                .perform(Call.post(PAYMENTS, "/wallets/{}/{}", customer, kind)
                        .once(form.once())
                        .sending(Map.of("currency", form.currency(), "amount", amount)));
        return visit.done(
                Amounts.money(amount, form.currency())
                        + (kind.equals("deposits") ? " is deposited." : " is withdrawn."),
                Urls.with("/wallets/wallet", "customer", customer));
    }
}
