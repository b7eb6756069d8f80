package dev.checkstand.payment.rest;

import dev.checkstand.events.CustomerId;
import dev.checkstand.events.Money;
import dev.checkstand.kit.idempotency.Keyed;
import dev.checkstand.kit.keys.Roles;
import dev.checkstand.kit.paging.Page;
import dev.checkstand.kit.paging.PageRequest;
import dev.checkstand.kit.request.Require;
import dev.checkstand.payment.domain.Entry;
import dev.checkstand.payment.store.Entries;
import dev.checkstand.payment.store.Entries.PastEntry;
import dev.checkstand.payment.store.Wallets;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.SecurityContext;
import java.util.ArrayList;
import java.util.Currency;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/wallets")
@Tag(name = "Wallets")
public class WalletResource {
    public record Sum(Currency currency, long amount) {
        public Sum {
            Require.between(amount, 1, Money.MAX, "amount");
        }

        Money money() {
            return new Money(currency, amount);
        }
    }

    private final Wallets wallets;
    private final Entries entries;
    private final Teller teller;

    WalletResource(Wallets wallets, Entries entries, Teller teller) {
        this.wallets = wallets;
        this.entries = entries;
        this.teller = teller;
    }

    @GET
    @Operation(summary = "List the wallets, in customer order")
    public Page<WalletView> list(@BeanParam PageRequest page) {
        List<WalletView> rows = new ArrayList<>();
        wallets.after(page.after(String::valueOf, ""), page.rows()).stream()
                .collect(Collectors.groupingBy(
                        balance -> balance.wallet().customerId(), LinkedHashMap::new, Collectors.toList()))
                .forEach((customer, balances) -> rows.add(WalletView.of(customer, balances)));
        return page.of(rows, WalletView::customerId);
    }

    @GET
    @Path("/{customerId}")
    @RolesAllowed(Roles.STOREFRONT)
    @Operation(summary = "Read a wallet; one that was never funded has no balances")
    public WalletView read(String customerId) {
        return WalletView.of(named(customerId), wallets.of(named(customerId)));
    }

    @GET
    @Path("/{customerId}/entries")
    @RolesAllowed(Roles.STOREFRONT)
    @Operation(summary = "List a wallet's entries, oldest first unless newestFirst=true")
    public Page<PastEntry> history(String customerId, @RestQuery boolean newestFirst, @BeanParam PageRequest page) {
        List<PastEntry> rows = newestFirst
                ? entries.before(named(customerId), page.after(Long::valueOf, Long.MAX_VALUE), page.rows())
                : entries.after(named(customerId), page.after(Long::valueOf, 0L), page.rows());
        return page.of(rows, PastEntry::number);
    }

    @POST
    @Path("/{customerId}/deposits")
    @Consumes(MediaType.APPLICATION_JSON)
    @ResponseStatus(201)
    @Operation(summary = "Add store credit")
    public CompletionStage<Teller.Receipt> deposit(
            String customerId, Sum sum, @HeaderParam(Keyed.HEADER) @Nullable String key, SecurityContext caller) {
        Entry entry = Entry.deposit(
                named(customerId), sum.money(), caller.getUserPrincipal().getName());
        return teller.post(Keyed.of(key, "deposit " + customerId, sum, entry));
    }

    @POST
    @Path("/{customerId}/withdrawals")
    @Consumes(MediaType.APPLICATION_JSON)
    @ResponseStatus(201)
    @Operation(summary = "Take store credit out")
    public CompletionStage<Teller.Receipt> withdraw(
            String customerId, Sum sum, @HeaderParam(Keyed.HEADER) @Nullable String key, SecurityContext caller) {
        Entry entry = Entry.withdrawal(
                named(customerId), sum.money(), caller.getUserPrincipal().getName());
        return teller.post(Keyed.of(key, "withdraw " + customerId, sum, entry));
    }

    private static CustomerId named(String customerId) {
        return Require.parsed(customerId, CustomerId::new, "customerId");
    }
}
