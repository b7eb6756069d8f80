package dev.checkstand.payment.rest;

import dev.checkstand.kit.keys.Roles;
import dev.checkstand.kit.paging.Page;
import dev.checkstand.kit.paging.PageRequest;
import dev.checkstand.payment.store.AuditOfLedger;
import dev.checkstand.payment.store.AuditOfLedger.Place;
import dev.checkstand.payment.store.AuditOfPayments;
import dev.checkstand.payment.store.AuditOfPayments.BookedPayment;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/audit")
@Tag(name = "Audit")
@RolesAllowed(Roles.OPERATOR)
public class AuditResource {
    private final AuditOfPayments payments;
    private final AuditOfLedger ledger;

    AuditResource(AuditOfPayments payments, AuditOfLedger ledger) {
        this.payments = payments;
        this.ledger = ledger;
    }

    @GET
    @Path("/payments")
    @Operation(summary = "List payments with the sums of their ledger entries, in the order of their orders' ids")
    public Page<BookedPayment> payments(@BeanParam PageRequest page) {
        return page.of(payments.after(page.afterId(), page.rows()), BookedPayment::orderId);
    }

    @GET
    @Path("/wallets")
    @Operation(summary = "List wallets with the sums of their entries. A long history takes several pages")
    public Page<AuditOfLedger.Stretch> wallets(@BeanParam PageRequest page) {
        return ledger.wallets(page.after(Place::parse, Place.START), page.rows() - 1);
    }

    @GET
    @Path("/stray-entries")
    @Operation(summary = "List entries that name a missing wallet or payment. A page can be empty and have a next")
    public Page<AuditOfLedger.Stray> strays(@BeanParam PageRequest page) {
        return ledger.strays(page.after(Long::valueOf, 0L));
    }
}
