package dev.checkstand.payment.rest;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.checkstand.kit.keys.Roles;
import dev.checkstand.kit.paging.Downloads;
import dev.checkstand.kit.paging.Page;
import dev.checkstand.kit.problem.Problem;
import dev.checkstand.kit.request.Require;
import dev.checkstand.payment.domain.Entry;
import dev.checkstand.payment.store.Journal;
import dev.checkstand.payment.store.Journal.Line;
import io.smallrye.common.annotation.Blocking;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.Currency;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestMulti;
import org.jspecify.annotations.Nullable;

@Path("/")
@Tag(name = "Finance")
@RolesAllowed(Roles.OPERATOR)
public class FinanceResource {
    private static final String HEADER = "at,entry_id,kind,currency,amount,amount_minor,debit,credit,order_id\r\n";

    /** Whole days, both included. */
    public static class Days {
        @QueryParam("from")
        @Nullable
        String from;

        @QueryParam("to")
        @Nullable
        String to;

        @QueryParam("zone")
        @DefaultValue("UTC")
        String zone = "";
    }

    public record Total(Currency currency, Entry.Kind kind, long entries, BigInteger amount) {}

    private final Journal journal;

    FinanceResource(Journal journal) {
        this.journal = journal;
    }

    @GET
    @Path("/ledger/export")
    @Blocking
    @Produces("text/csv")
    @Operation(summary = "Export the entries of some days as CSV")
    public RestMulti<byte[]> export(@BeanParam Days days) {
        return Downloads.csv("ledger.csv", HEADER.getBytes(UTF_8), pages(days).map(FinanceResource::rows));
    }

    @GET
    @Path("/ledger/totals")
    @Operation(summary = "Add up the entries of some days, by currency and kind")
    public Page<Total> totals(@BeanParam Days days) {
        Map<Total, Total> totals = new TreeMap<>(
                Comparator.comparing((Total total) -> total.currency().getCurrencyCode())
                        .thenComparing(Total::kind));
        pages(days).flatMap(List::stream).forEach(line -> {
            var one = new Total(line.currency(), line.kind(), 1, BigInteger.valueOf(line.amount()));
            totals.merge(
                    one,
                    one,
                    (a, b) -> new Total(
                            a.currency(), a.kind(), a.entries() + 1, a.amount().add(b.amount())));
        });
        return new Page<>(List.copyOf(totals.values()), null);
    }

    private Stream<List<Line>> pages(Days days) {
        LocalDate from = day(days.from, "from");
        LocalDate to = day(days.to, "to");
        Require.that(!to.isBefore(from), "to", "must not be before from");
        Require.that(ZoneId.getAvailableZoneIds().contains(days.zone), "zone", "must be a zone such as Europe/London");
        ZoneId zone = ZoneId.of(days.zone);
        return journal.pages(
                from.atStartOfDay(zone).toInstant(),
                to.plusDays(1).atStartOfDay(zone).toInstant());
    }

    private static LocalDate day(@Nullable String text, String field) {
        try {
            LocalDate day = LocalDate.parse(Objects.toString(text, ""));
            Require.between(day.getYear(), 1970, 9999, field);
            return day;
        } catch (DateTimeException e) {
            throw Problem.invalid(field, "must be a date such as 2030-01-31").raise();
        }
    }

    /** No cell holds anyone's text, so none needs quoting and none can be a formula. */
    private static byte[] rows(List<Line> lines) {
        var rows = new StringBuilder();
        for (Line line : lines) {
            BigDecimal amount =
                    BigDecimal.valueOf(line.amount(), line.currency().getDefaultFractionDigits());
            rows.append(String.join(
                            ",",
                            line.at().toString(),
                            line.id().toString(),
                            line.kind().name(),
                            line.currency().getCurrencyCode(),
                            amount.toPlainString(),
                            String.valueOf(line.amount()),
                            line.debit(),
                            line.credit(),
                            Objects.toString(line.orderId(), "")))
                    .append("\r\n");
        }
        return rows.toString().getBytes(UTF_8);
    }
}
