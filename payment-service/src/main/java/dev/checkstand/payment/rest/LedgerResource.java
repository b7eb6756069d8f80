package dev.checkstand.payment.rest;

import dev.checkstand.events.CustomerId;
import dev.checkstand.events.Money;
import dev.checkstand.kit.idempotency.Keyed;
import dev.checkstand.kit.paging.Page;
import dev.checkstand.kit.paging.PageRequest;
import dev.checkstand.kit.request.Require;
import dev.checkstand.payment.domain.Entry;
import dev.checkstand.payment.store.Entries;
import dev.checkstand.payment.store.Entries.PastEntry;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.SecurityContext;
import java.util.Currency;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jspecify.annotations.Nullable;

@Path("/")
@Tag(name = "Wallets")
public class LedgerResource {
    public record Transfer(CustomerId from, CustomerId to, Currency currency, long amount) {
        public Transfer {
            Require.between(amount, 1, Money.MAX, "amount");
            Require.that(!from.equals(to), "to", "must differ from the wallet that pays");
        }
    }

    private final Entries entries;
    private final Teller teller;

    LedgerResource(Entries entries, Teller teller) {
        this.entries = entries;
        this.teller = teller;
    }

    @GET
    @Path("/ledger")
    @Operation(summary = "List every entry, oldest first")
    public Page<PastEntry> list(@BeanParam PageRequest page) {
        return page.of(entries.after(page.after(Long::valueOf, 0L), page.rows()), PastEntry::number);
    }

    @POST
    @Path("/transfers")
    @Consumes(MediaType.APPLICATION_JSON)
    @ResponseStatus(201)
    @Operation(summary = "Move store credit between two wallets, atomically")
    public CompletionStage<Teller.Receipt> transfer(
            Transfer transfer, @HeaderParam(Keyed.HEADER) @Nullable String key, SecurityContext caller) {
        Money money = new Money(transfer.currency(), transfer.amount());
        Entry entry = Entry.transfer(
                transfer.from(), transfer.to(), money, caller.getUserPrincipal().getName());
        return teller.post(Keyed.of(key, "transfer", transfer, entry));
    }
}
